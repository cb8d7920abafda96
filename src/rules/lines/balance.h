/* A line that falls into parts with equal sums: region-sum lines, zippers and double arrows. */
#pragma once

#include "core/model.h"

typedef struct Part {
  const Cell *cells;
  int count;
} Part;

typedef struct Balance {
  Primitive base;
  const Part *parts;
  int count;
} Balance;

extern const PrimitiveKind balance_primitive;
