/* The premises of every argument about connectivity: a fence of the other colour that keeps a cell
 * from where its colour has to go, which is the edge or another cell of that colour. */
#pragma once

#include "core/why.h"
#include "rules/shading/colour.h"

static inline bool needs_edge(const ColourRule *rule) {
  return rule->base.kind == &anchored_primitive;
}

/* A rule of connection, on the grid's colours or on those that a step supposes. */
typedef struct Terrain {
  const Layout *layout;
  const Values *colours;
  const ColourRule *rule;
} Terrain;

static inline Terrain terrain_of(const Grid *grid, const ColourRule *rule) {
  return (Terrain){&grid->model->layout, grid_colours(grid), rule};
}

/* Lists the cells that the colour could reach from `start`, that one first, without passing `gate`
 * (which may be NO_CELL). They are set in `inside`, by cell, which must start clear. */
int list_enclosed(Terrain terrain, Cell start, Cell gate, Cell *cells, bool *inside);

/* Gives as premises, and marks, the fence round `start` that has no gap but `gate`. Of its posts it
 * leaves out those that shut nothing in. `target` lies beyond it, or is NO_CELL for the edge. */
void premise_fence(Why *why, Terrain terrain, Cell start, Cell gate, Cell target);

/* Gives as a premise a cell of the colour that is, or is not, `inside`: one that was known before
 * the case began if there is any, and as close to `near` as can be. */
Cell premise_witness(Why *why, Terrain terrain, const bool *inside, bool within, Cell near);

/* A cell of the colour on each side of a fence; `outer` is NO_CELL for the edge. */
typedef struct Sides {
  Cell inner, outer;
} Sides;

/* Cites the rule, and proves that the colour at `start` is cut off. */
Sides premise_cut_off(Why *why, Terrain terrain, Cell start);

/* The `explain` of a step whose conclusions are cells that the colour has to pass. Its notes are a
 * cell on one side, and the first cell on the way out, or NO_CELL if there is no way out at all. */
void explain_passage(Why *why);

/* "reach the edge", or "join up with the cave at r1c1". */
void say_goal(Why *why, Values colour, Cell target);
