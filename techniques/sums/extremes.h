/* The least and the greatest that the rest of a sum can come to, and the totals in between. */
#pragma once

#include "sums/rest.h"

typedef enum Side { LEAST = 1, GREATEST = -1 } Side;

/* The open cells, by index, in groups of one weight whose digits all differ. */
typedef struct Groups {
  int count;
  Values members[MAX_OPEN];
} Groups;

void group_cells(const Rest *rest, Groups *groups);

/* What some cells of one group contribute when they pull the sum furthest to one side. */
int extreme_share(const Rest *rest, Values members, Side side);
int rest_extreme(const Rest *rest, const Groups *groups, Side side);

/* The totals from its least to its greatest, with the settled cells counted in. */
Totals rest_span(const Rest *rest);
/* The same without those that cannot be made, if the cells are few enough to tell. */
Totals rest_reach(const Rest *rest);

/* "r1c1 and r1c2 are at least 1 + 2 = 3 together, and r2c3 is at most 9", leaving out one cell, or
 * none if `without` is -1. */
void say_extremes(Why *why, const Rest *rest, Side side, int without, bool after_links);
