/* Sets of different digits with a given sum, and whether they can be laid out on cells. */
#pragma once

#include "core/unknown.h"

static inline int digit_sum(Values digits) {
  int sum = 0;
  EACH_VALUE(digit, digits)
    sum += digit;
  return sum;
}

/* The least and greatest sum of `count` different digits from the pool, which must have as many. */
Span sum_bounds(Values pool, int count);

/* Return false to stop. */
typedef bool CombinationVisitor(Values digits, int sum, void *context);

/* Visits each set of `count` digits from the pool whose sum lies in the span, in dictionary order.
 * Returns false if the visitor stopped it. */
bool each_combination(Values pool, int count, Span sums, CombinationVisitor *visit, void *context);

/* Whether each cell can take a different one of the digits; some digits may be left over. */
bool can_lay_out(const Values *candidates, int count, Values digits);
/* The same, and adds to supported[i] each digit that cell i has in some such layout. */
bool support_layouts(const Values *candidates, int count, Values digits, Values *supported);
