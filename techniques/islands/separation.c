/* No island holds two clues, so a cell that touches the land of two of them is sea.
 *
 *     3 ? 2    so    3 # 2          3 ?    so    3 #
 *                                   ? 2          # 2
 */
#include "islands/words.h"
#include "rules/shading/colour.h"

enum { DIFFICULTY = 11 };

/* A cell beside this one that belongs to a clue other than `clue`, or NO_CELL. */
static Cell rival_beside(const Survey *survey, Cell cell, Cell clue) {
  for (int way = UP; way <= LEFT; way++) {
    Cell next = survey->grid->model->layout.neighbours[cell][way];
    if (survey->holder[next] != NO_CELL && survey->holder[next] != clue)
      return next;
  }
  return NO_CELL;
}

static Cell own_beside(const Survey *survey, Cell cell, Cell clue) {
  const Cell *around = survey->grid->model->layout.neighbours[cell];
  while (survey->holder[*around] != clue)
    around++;
  return *around;
}

static bool touches(const Survey *survey, Cell cell, Cell clue) {
  const Cell *around = survey->grid->model->layout.neighbours[cell], *holder = survey->holder;
  return holder[around[UP]] == clue || holder[around[RIGHT]] == clue ||
         holder[around[DOWN]] == clue || holder[around[LEFT]] == clue;
}

/* All the exits between two islands make one step, offered from the side of the earlier clue. */
static void find_around(Scan *scan, const Survey *survey, const Group *group) {
  Cell clue = survey->holder[group->cells[0]];
  for (int i = 0; i < group->exit_count && clue != NO_CELL; i++) {
    Cell rival = survey->holder[rival_beside(survey, group->exits[i], clue)];
    int first = 0;
    while (rival > clue && !touches(survey, group->exits[first], rival))
      first++;
    if (rival <= clue ||
        (first < i && rival == survey->holder[rival_beside(survey, group->exits[first], clue)]))
      continue;
    for (int j = first; j < group->exit_count; j++)
      if (touches(survey, group->exits[j], rival))
        conclude_colour(scan, group->exits[j], other_colour(survey->colour));
    offer(scan, DIFFICULTY, NOTES(clue, rival));
  }
}

static void find(Scan *scan) {
  const Survey *survey = survey_of(scan->grid, ((const ColourRule *)scan->primitive)->colour);
  if (survey->clash != NO_CELL) {
    offer_contradiction(scan, DIFFICULTY, NOTES(survey->holder[survey->clash], survey->clash_clue));
    return;
  }
  for (int i = 0; i < survey->groups->count; i++)
    find_around(scan, survey, &survey->groups->items[i]);
  scan->work += survey->groups->count;
}

static void explain(Why *why) {
  const Survey *survey = survey_of(why->grid, ((const ColourRule *)why->primitive)->colour);
  const char *noun = island_noun(survey->colour);
  Cell first = why->notes[0], second = why->notes[1];
  cite(why, why->primitive);
  mark_cell(why, MARK_FOCUS, first);
  mark_cell(why, MARK_CONTRAST, second);
  if (!why->conclusion_count) {
    premise_holder(why, survey, survey->clash);
    if (survey->clash != second)
      premise_as_is(why, survey->first_owner + survey->clash);
    say(why, "The %ss at %c and %c are joined, but no %s may hold two clues.", noun, first, second,
        noun);
    return;
  }
  const Cell *cells = settled_cells(why);
  int count = why->conclusion_count;
  for (int i = 0; i < 2 * count; i++) {
    Cell land = own_beside(survey, cells[i / 2], why->notes[i % 2]);
    premise_holder(why, survey, land);
    mark_cell(why, i % 2 ? MARK_CONTRAST : MARK_FOCUS, land);
  }
  say(why,
      "%L %?{touches|each touch} both the %s at %c and the one at %c, which must stay apart. So "
      "%?{it is|they are} %h.",
      cells, count, count, noun, first, second, count, other_colour(survey->colour));
}

const Technique island_separation = {
    .name = "island-separation",
    .title = "Island separation",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .over = &one_clue_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"A cell that touches two different islands is sea.",
               "As land it would join them into one island with two clues.",
               "Look for clues that are one cell apart or touch at a corner, and again whenever an "
               "island grows."},
};
