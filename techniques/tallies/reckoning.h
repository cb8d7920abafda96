/* What the arguments about conditional sums share. Each is a function from the values of a scope to
 * the facts that follow; offering those, and finding which values they need, is done here. */
#pragma once

#include "core/why.h"
#include "rules/tallies/tally.h"

enum { MOST_WAYS = 10 };

typedef struct Reckoning {
  const Model *model;
  const Values *values;
  const void *primitive;
  int side; /* for an argument that has two */

  Fact facts[2 * MAX_SIZE + MAX_TOTAL_LETTERS];
  int count;
  bool impossible;
  int surcharge; /* on the technique's difficulty */
  Values ways[MOST_WAYS];
  int way_count;
} Reckoning;

typedef void Reckoner(Reckoning *reckoning);

void reckon(Reckoning *reckoning, Unknown unknown, Values values);
/* Adds to `supported`, by letter, the digits of each number in the span that the total can be.
 * Returns whether there is any. */
bool support_totals(const Reckoning *reckoning, const Total *total, Span span, Values *supported);
void reckon_letters(Reckoning *reckoning, const Total *total, const Values *supported);

void offer_reckoning(Scan *scan, Reckoner *reckoner, int side);
/* Cites the primitive and gives the premises. `result` is then what follows from those alone. */
void prove_reckoning(Why *why, Reckoner *reckoner, Reckoning *result);

/* The places of a tally's house that surely count, that surely do not, and that are still open. */
enum { COUNTED, SKIPPED, UNDECIDED };

typedef struct Sorting {
  Values of[UNDECIDED + 1];
} Sorting;

Sorting sort_places(const Tally *tally, const Values *values);
/* The fact that the cell at this place is on this side. */
Fact side_fact(const Tally *tally, int place, int side);
/* Returns how many there are. */
int place_cells(const Tally *tally, Values places, Cell *cells);

/* Different digits, as low as the cells can go: no filling of them has a smaller sum. */
Values lowest_digits(const Values *values, const Cell *cells, int count, Values barred);
