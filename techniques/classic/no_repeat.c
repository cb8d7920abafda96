/* No repeat. A placed digit leaves every other cell that must differ from its own: the rest of a
 * cage or a diagonal, or the cells a knight's move away. Rows, columns and regions need no step. */
#include "classic/classic.h"
#include "core/why.h"

enum { DIFFICULTY = 11 };

static bool has_other_groups(const Model *model) {
  for (Cell cell = 0; is_digit(model, cell); cell++)
    if (!cells_within(model->sees[cell], model->peers[cell]))
      return true;
  return false;
}

/* One finding for each rule, so that a step cites one. */
static void offer_by_rule(Scan *scan, Cell cell, int digit, CellSet losers) {
  const DistinctList *groups = &scan->model->distincts[cell];
  for (int i = 0; i < groups->count; i++) {
    const Distinct *group = groups->items[i];
    conclude_gone(scan, cells_and(losers, group->set), digit);
    losers = cells_minus(losers, group->set);
    if (i + 1 == groups->count ||
        groups->items[i + 1]->base.source.index != group->base.source.index)
      offer(scan, DIFFICULTY, NOTES(cell));
  }
}

static void find(Scan *scan) {
  const Grid *grid = scan->grid;
  EACH_VALUE(digit, scan->model->digits) {
    EACH_CELL(cell, cells_minus(grid->where[digit], grid->open)) {
      CellSet losers = cells_and(scan->model->sees[cell], grid->where[digit]);
      if (cells_any(losers))
        offer_by_rule(scan, cell, digit, losers);
    }
  }
}

static void explain(Why *why) {
  Cell cell = why->notes[0];
  const Distinct *group = NULL;
  for (int i = 0; i < why->conclusion_count; i++)
    group = cite_link(why, cell, why->conclusions[i].unknown);
  premise_as_is(why, cell);
  say(why, "%c is %v, and %p allows no repeat.", cell, least_value(why->values[cell]), group);
  say_conclusions(why, " So ", ".");
}

const Technique no_repeat = {
    .name = "no-repeat",
    .title = "No repeat",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .applies = has_other_groups,
    .find = find,
    .explain = explain,
    .lesson = {.idea = "A placed digit leaves the rest of its cage, diagonal or other group, just "
                       "as it does its row, column and box.",
               .reason = "The puzzle's rule lets no digit stand twice in that group.",
               .spotting = "Each time you place a digit, ask which rules its cell is under."}};
