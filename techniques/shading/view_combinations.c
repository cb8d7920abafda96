/* What a clue with a total sees is a cage whose shape may still be open. List the sets of different
 * digits that make the total and fit the cells. A cell in view keeps only the digits that some set
 * gives it, an arm keeps the lengths that suit some set, and letters keep the totals that occur. */
#include "shading/view_sets.h"

enum { DIFFICULTY = 20, OPEN_SHAPE = 10, HARDEST = 60 };

static void find(Scan *scan) {
  const View *view = scan->primitive;
  Sight sight;
  ViewSets sets;
  sight_read(&sight, view, scan->model, scan->values);
  scan->work += 100;
  if (!list_view_sets(&sets, &sight, scan->model, scan->values))
    return;
  Unknown letters[MAX_TOTAL_LETTERS];
  int letter_count = total_unknowns(scan->model, &view->total, letters);
  for (int i = 0; i < letter_count; i++)
    conclude(scan, letters[i], sets.letters[i]);
  for (int i = 0; i < sets.sure_count; i++)
    conclude_not(scan, sets.sure[i], scan->values[sets.sure[i]] & ~sets.sure_digits[i]);
  int difficulty = DIFFICULTY + listing_difficulty(&sets) + !is_settled(&sight) * OPEN_SHAPE;
  offer_fit(scan, &sight, &sets.fit, smaller(difficulty, HARDEST), NO_NOTES);
}

static bool sets_prove(const Why *why, const ViewSets *sets, Fact fact) {
  const View *view = why->primitive;
  Unknown letters[MAX_TOTAL_LETTERS];
  for (int i = total_unknowns(why->model, &view->total, letters); i-- > 0;)
    if (letters[i] == fact.unknown)
      return !(sets->letters[i] & ~fact.values);
  for (int i = 0; i < sets->sure_count; i++)
    if (sets->sure[i] == fact.unknown)
      return !(sets->sure_digits[i] & ~fact.values);
  return !is_digit(why->model, fact.unknown) && fit_proves(why->model, view, &sets->fit, fact);
}

/* Looser premises are not worth a longer list for the reader. */
static bool holds(const Why *why, void *most_sets) {
  Sight sight;
  ViewSets sets;
  sight_read(&sight, why->primitive, why->model, why->values);
  if (!list_view_sets(&sets, &sight, why->model, why->values) || sets.count > *(int *)most_sets)
    return false;
  for (int i = 0; i < why->conclusion_count && sets.count; i++)
    if (!sets_prove(why, &sets, why->conclusions[i]))
      return false;
  return why->conclusion_count || !sets.count;
}

static void explain(Why *why) {
  const View *view = why->primitive;
  Sight sight;
  ViewSets sets;
  sight_read(&sight, view, why->model, why->values);
  list_view_sets(&sets, &sight, why->model, why->values);
  cite(why, view);
  premise_needed(why, view->base.scope, view->base.scope_count, holds, &(int){sets.count + 2});
  if (!why->wording)
    return;
  sight_read(&sight, view, why->model, why->values);
  list_view_sets(&sets, &sight, why->model, why->values);
  say_view_sets(why, &sight, &sets);
  if (why->conclusion_count)
    say_conclusions(why, sets.count > 1 ? " With any of them, " : " So ", ".");
}

const Technique view_combinations = {
    .name = "view-combinations",
    .title = "Combinations in view",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .over = &view_sum_primitive,
    .find = find,
    .explain = explain,
    .lesson =
        {"List the sets of different digits that make a clue's total, and keep only what one of "
         "them allows.",
         "The cells in view are a killer cage, though its size may be open. A set counts if the "
         "cells surely in view can take its digits and the arms can supply the rest.",
         "Start with very small and very large totals, and with clues whose arms have all ended."},
};
