/* A line whose two ends decide what its inner cells may be: between and lockout lines. Its scope is
 * the two ends and then the inner cells. */
#pragma once

#include "core/model.h"

typedef struct Ends {
  Primitive base;
  bool outside; /* the inner digits lie outside the range of the ends, not inside it */
  int gap;      /* the least that the ends differ by */
} Ends;

extern const PrimitiveKind ends_primitive;
