/* When all cells of a sum but one are known, the last is what they leave. When all are known, they
 * must make the total. */
#include "sums/ways.h"
#include "sums/words.h"

enum { LONE_CELL = 10, LAST_CELL = 14 };

static bool is_one_digit(const Rest *rest, const Model *model) {
  return totals_exact(rest->targets) && rest->weights[0] == 1 &&
         has_value(model->digits, rest->targets.span.least);
}

static bool misses_total(const Rest *rest, const Model *model, const Values *values) {
  if (rest->sum->total.letter_count)
    return !total_allows(model, values, &rest->sum->total, rest->settled);
  return !totals_has(rest->targets, 0);
}

static void find(Scan *scan) {
  Rest rest;
  Ways ways;
  if (!rest_found(&rest, scan, 0, 1))
    return;
  int difficulty = rest.sum->count == 1 ? LONE_CELL : LAST_CELL;
  if (!rest.count) {
    if (misses_total(&rest, scan->model, scan->values))
      offer_contradiction(scan, difficulty, NO_NOTES);
  } else if (is_one_digit(&rest, scan->model)) {
    conclude_digit(scan, rest.cells[0], rest.targets.span.least);
    offer(scan, difficulty, NO_NOTES);
  } else {
    try_digits(&rest, &ways);
    offer_struck(scan, &rest, ways.kept, difficulty + 2, NO_NOTES);
  }
}

static bool holds(const Why *why, const Rest *rest, const void *context) {
  (void)context;
  if (!rest->count)
    return misses_total(rest, why->model, why->values);
  if (is_one_digit(rest, why->model) && why->conclusion_count)
    return true;
  Ways ways;
  try_digits(rest, &ways);
  return kept_proves(why, rest, ways.kept);
}

static void explain(Why *why) {
  Rest rest;
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, NULL);
  say_rest(why, &rest, MARK_FOCUS);
  if (!rest.count)
    say(why,
        rest.sum->total.given && rest.sum->total.span.most ? ", it comes to %d instead."
                                                           : ", that is false.",
        rest.settled);
  else if (!why->conclusion_count)
    say(why, ", and no digit that %c can hold does that.", rest.cells[0]);
  else if (is_one_digit(&rest, why->model) && rest.sum->count > 1)
    say(why, ".");
  else if (is_one_digit(&rest, why->model))
    say_conclusions(why, ", so ", ".");
  else
    say_struck(why, ", so ");
}

const Technique sum_remainder = {
    .name = "remainder",
    .title = "Remainder of a sum",
    .difficulty = LONE_CELL,
    .use = USE_QUICK,
    .over = &sum_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"When one cell of a cage, arrow or other sum is empty, it holds the total less the "
               "digits that are there.",
               "No other digit would make the sum come out right.",
               "After placing a digit, look at each sum that it is part of."}};
