/* The shading as it stands, worked out once for each state of the grid and shared by all finders.
 * What these return is good until the grid changes.  That includes premise_needed. */
#pragma once

#include "core/grid.h"

/* One word a row, with column c as bit c. Rows -1 and `rows` may be read and are empty. */
typedef struct ShadeRows {
  const uint64_t *known[SHADED + 1]; /* by UNSHADED and SHADED */
  const uint64_t *open;
} ShadeRows;

const ShadeRows *shade_rows(const Grid *grid);

/* Cells that are known to have one colour and to be connected. */
typedef struct Group {
  Values colour;
  const Cell *cells; /* the first in reading order, then outwards from it */
  const Cell *exits; /* the open cells that touch it, each once */
  int count, exit_count;
  bool on_edge;
} Group;

typedef struct Groups {
  const Group *items; /* of both colours, in the reading order of their first cells */
  int count;
  int of_colour[SHADED + 1]; /* how many there are, by UNSHADED and SHADED */
  const int *index;          /* by cell: its group among the items, or -1 for an open cell */
} Groups;

const Groups *shade_groups(const Grid *grid);

/* NULL for an open cell. */
static inline const Group *group_at(const Groups *groups, Cell cell) {
  return groups->index[cell] < 0 ? NULL : &groups->items[groups->index[cell]];
}
