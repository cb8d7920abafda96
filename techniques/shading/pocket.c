/* Cells from which a colour could not get to the edge, or to the rest of it, have the other colour.
 *
 *     ? ? # .          # # # .
 *     # # . .    so    # # . .
 */
#include "shading/shade_trial.h"

#include <string.h>

enum { DIFFICULTY = 17, MAX_CONCLUDED = 40 };

static void offer_pocket(Scan *scan, Values colour, Cell start, bool *done) {
  Cell cells[MAX_CELLS];
  int count = list_enclosed(terrain_of(scan->grid, scan->primitive), start, NO_CELL, cells, done);
  for (int i = 0; i < count; i++)
    if (grid_colours(scan->grid)[cells[i]] == colour) {
      offer_contradiction(scan, DIFFICULTY, NOTES(cells[i], NO_CELL));
      return;
    }
  for (int i = 0; i < count; i++) {
    conclude_colour(scan, cells[i], other_colour(colour));
    if (i + 1 == count || (i + 1) % MAX_CONCLUDED == 0)
      offer(scan, DIFFICULTY, NOTES(start));
  }
}

static void find(Scan *scan) {
  const Layout *layout = &scan->model->layout;
  Values colour = ((const ColourRule *)scan->primitive)->colour;
  ShadeTrial trial;
  Rows unreached;
  shade_trial_start(&trial, scan->grid);
  if (!shade_trial_unreached(&trial, scan->primitive, unreached))
    return;
  bool done[MAX_CELLS];
  memset(done, 0, (size_t)layout->cell_count);
  for (int row = 0; row < layout->rows; row++)
    EACH_VALUE(column, unreached[row + 1])
      if (!done[row * layout->columns + column])
        offer_pocket(scan, colour, row * layout->columns + column, done);
}

static void explain(Why *why) {
  const ColourRule *rule = why->primitive;
  Cell start = why->notes[0], target = NO_CELL, cells[MAX_CELLS];
  if (!why->conclusion_count) {
    explain_passage(why);
    return;
  }
  if (!needs_edge(rule)) {
    bool inside[MAX_CELLS];
    memset(inside, 0, (size_t)why->model->layout.cell_count);
    target = premise_witness(why, terrain_of(why->grid, rule), inside, false, start);
  }
  cite(why, rule);
  premise_fence(why, terrain_of(why->grid, rule), start, NO_CELL, target);
  int count = why->conclusion_count;
  for (int i = 0; i < count; i++)
    cells[i] = unknown_cell(why->model, why->conclusions[i].unknown);
  say(why, "%L %?{is|are} shut in by %h cells: no %g there could ", cells, count, count,
      other_colour(rule->colour), rule->colour);
  say_goal(why, rule->colour, target);
  say(why, ". So %?{it is|they are} %h.", count, other_colour(rule->colour));
}

const Technique sealed_pocket = {
    .name = "sealed-pocket",
    .title = "Sealed pocket",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .over = &connected_primitive,
    .find = find,
    .explain = explain,
    .lesson =
        {"Cells that are cut off from a colour that must be all one piece have the other colour.",
         "A cell of that colour among them could never join the rest.",
         "When a chain of cells closes a ring or runs from edge to edge, look at what is behind "
         "it."},
};

const Technique inner_pocket = {
    .name = "inner-pocket",
    .title = "Inner pocket",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .over = &anchored_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"Cells that the cave surrounds are cave.",
               "A wall among them could never reach the edge.",
               "When the cave closes a ring, even through a corner, fill the ring in."},
};
