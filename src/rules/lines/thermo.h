/* Digits that rise along the primitive's scope. */
#pragma once

#include "core/model.h"

typedef struct Rise {
  Primitive base;
  int step; /* the least that they rise from one cell to the next: 1, or 0 */
} Rise;

extern const PrimitiveKind rise_primitive;
