/* The ties of all rules together, cell by cell. */
#pragma once

#include "lines/narrowing.h"
#include "rules/lines/tie.h"

/* A tie from its hub to one other cell. */
typedef struct Strand {
  const Tie *tie;
  const Values *allowed; /* the relation's */
  Cell other;
} Strand;

typedef LIST(Strand) StrandList;

typedef struct Web {
  StrandList from[MAX_DIGIT_CELLS]; /* implied ties too */
  CellSet hubs;
  bool built;
} Web;

const Web *web_of(const Grid *grid);
bool has_ties(const Model *model);

/* What may go with the hub's digit, in a cell that must differ from it or need not. */
static inline Values partners(const Tie *tie, int digit, bool differ) {
  return tie->relation->allowed[digit] & ~(differ ? value_bit(digit) : 0);
}

static inline bool differs(const Model *model, const Tie *tie, Cell other) {
  return cells_has(&model->sees[tie->hub], other);
}
