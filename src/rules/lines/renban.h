/* The primitive's scope holds different, consecutive digits in any order. It has no fields. */
#pragma once

#include "core/model.h"

extern const PrimitiveKind run_primitive;

static inline Values run_from(const Primitive *line, int start) {
  return value_range(start, start + line->scope_count - 1);
}

/* The least digits of the runs in which each cell has a candidate, and each digit a cell. */
Values run_starts(const Primitive *line, const Values *values);
