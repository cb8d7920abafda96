/* The candidate grid: what each unknown can still be, with a trail by which changes are undone. */
#pragma once

#include "core/model.h"

/* Beside a digit's values in a Change: the cell was filled in. */
#define PLACED ((Values)1 << 63)

typedef struct Change {
  Values removed;
  Unknown unknown;
  int previous; /* the unknown's change before this, or -1 */
  Cell cause;   /* the peer whose digit removed the value, or NO_CELL */
} Change;

typedef struct Grid {
  Model *model;
  Values *values; /* by unknown */

  /* A cell with one value left is not yet placed: its peers lose the digit only when it is. */
  CellSet open;                /* cells not placed */
  CellSet where[MAX_SIZE + 1]; /* by digit: the cells that can hold it, placed ones too */

  Change *trail;
  int trail_count;
  int *last_change; /* by unknown, or -1 */
  int unknown_count;
  uint64_t version;    /* never the same for two different states */
  struct Memos *memos; /* see grid_memo */
} Grid;

Grid *grid_new(Arena *arena, Model *model);
/* Takes in the unknowns that the model has gained. */
void grid_extend(Grid *grid);

/* Keeps only these values, which may leave none. */
void grid_narrow(Grid *grid, Unknown unknown, Values values);
/* Fills in a digit and takes it from the cell's row, column and region. Returns a cell that is left
 * with no value, or NO_CELL. */
Cell grid_place(Grid *grid, Cell cell, int digit);
/* Places a single digit and narrows anything else. Returns an emptied unknown, or NO_UNKNOWN. */
Unknown grid_learn(Grid *grid, Fact fact);
void grid_learn_all(Grid *grid, FactList facts);
void grid_undo(Grid *grid, int trail_count);

static inline bool grid_knows(const Grid *grid, Fact fact) {
  return !(grid->values[fact.unknown] & ~fact.values);
}

static inline bool is_placed(const Grid *grid, Cell cell) {
  return !cells_has(&grid->open, cell);
}

/* UNSHADED, SHADED or EITHER_COLOUR, by cell. */
static inline const Values *grid_colours(const Grid *grid) {
  return grid->values + grid->model->first_shade;
}

/* Working memory that lasts as long as the grid, zeroed at first: one block for each `key`, the
 * address of some constant. Keep tables in it, or an analysis stamped with `version` for several
 * techniques to share. What a technique offers inside cases must not depend on what it was asked
 * before, as cases are run again to be explained; other techniques may remember earlier calls. */
void *grid_memo(const Grid *grid, const void *key, size_t size);
