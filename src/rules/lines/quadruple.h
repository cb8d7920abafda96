/* Digits that the cells of the primitive's scope must hold. */
#pragma once

#include "core/model.h"

enum { QUADRUPLE_CELLS = 4 };

typedef struct Quadruple {
  Primitive base;
  Values digits;
  const int *needed; /* by digit: how many times at least */
} Quadruple;

extern const PrimitiveKind quadruple_primitive;
