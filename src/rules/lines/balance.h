/* Parts of a line that have the same sum, with no cell in two of them and none of a single cell. */
#pragma once

#include "core/model.h"

/* Each total is a bit of a Values. */
enum { GREATEST_PART_TOTAL = 63, MOST_PARTS = 64 };

typedef struct Part {
  const Cell *cells;
  int count;
  Unknown total;
  const Distinct *house; /* one that holds all its cells, or NULL */
} Part;

typedef struct EqualParts {
  Primitive base;
  const Part *parts;
  int count;
} EqualParts;

extern const PrimitiveKind equal_parts_primitive;
