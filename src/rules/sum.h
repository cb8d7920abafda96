/* The linear sum: digits, each times a weight, add up to a total. */
#pragma once

#include "rules/total.h"

typedef struct Sum {
  Primitive base;
  const Term *terms; /* no cell twice */
  int count;
  Total total;
  bool distinct; /* its own rule makes the digits differ */
  /* In a derived sum, this unknown stands for the total, and no rule does. Else NO_UNKNOWN. */
  Unknown unknown;
  bool is_late; /* it was derived while solving, from the others */
} Sum;

extern const PrimitiveKind sum_primitive;

/* Terms of the same cell are merged. */
Sum *add_sum(Model *model, const Term *terms, int count, Total total, bool distinct);
/* Each of the cells as a term of this weight, in the model's arena. */
Term *terms_of_cells(const Model *model, const Cell *cells, int count, int weight);
/* Adds up the weights of each cell and drops those that cancel. Returns how many terms are left.
 * `merged` may be `terms`. */
int merge_terms(const Term *terms, int count, Term *merged);

/* The primitive that ties a sum unknown to its cells, added if it is new. NULL if there is no room.
 */
const Sum *derived_sum(Model *model, Unknown unknown);

/* For a rule's `check`: the sum of these cells' digits in a finished grid. */
int cell_total(const Values *values, const Cell *cells, int count);

/* For a technique's `applies`. */
bool has_sums(const Model *model);
bool has_lettered_sums(const Model *model);
