/* The linear sum: digits, each times a weight, add up to a total. */
#pragma once

#include "rules/total.h"

typedef struct Sum {
  Primitive base;
  const Term *terms; /* no cell twice */
  int count;
  Total total;
  bool distinct; /* its own rule makes the digits differ */
} Sum;

extern const PrimitiveKind sum_primitive;

/* Terms of the same cell are merged. */
Sum *add_sum(Model *model, const Term *terms, int count, Total total, bool distinct);
