/* A renban line of n cells holds a run of n digits. A run is out if some cell has no candidate in
 * it, or if one of its digits has no cell. Digits in none of the runs left leave the line, and
 * digits in all of them must be on it.
 *
 *   [2 3] -- [1..9] -- [1..9] -- [1..9]      1-4, 2-5 or 3-6: no 7, 8 or 9; surely a 3 and a 4 */
#include "rules/lines/renban.h"
#include "core/combinations.h"
#include "lines/narrowing.h"
#include "lines/pointing.h"

enum { RENBAN_RUN = 19, RENBAN_PLACE = 24, RENBAN_POINT = 28, RENBAN_LAYOUT = 38 };

static bool keep_runs(const void *clue, const Model *model, const Values *values, Values *allowed) {
  (void)model;
  const Primitive *line = clue;
  Values digits = 0;
  EACH_VALUE(start, run_starts(line, values))
    digits |= run_from(line, start);
  for (int i = 0; i < line->scope_count; i++)
    allowed[line->scope[i]] = digits;
  return digits;
}

static void find_run(Scan *scan) {
  offer_narrowed(scan, keep_runs, RENBAN_RUN);
}

static void say_runs(Why *why) {
  const Primitive *line = why->primitive;
  Values starts = run_starts(line, why->values);
  say(why, "%p holds %n consecutive digits", line, line->scope_count);
  bool said = say_premises(why, ". As ", ", ");
  say(why, "%s",
      !starts ? said ? "no such run fits" : ", and there are not so many"
      : said  ? "they are "
              : ": ");
  int index = 0;
  EACH_VALUE(start, starts) {
    say_separator(why, index++, value_count(starts), "or");
    say(why, "%v-%v", start, start + line->scope_count - 1);
  }
  say(why, ".");
}

static void explain_run(Why *why) {
  premise_narrowed(why, keep_runs, why->primitive);
  say_runs(why);
  if (why->conclusion_count)
    say_conclusions(why, " So ", ".");
}

const Technique renban_run = {
    .name = "renban-run",
    .title = "Renban runs",
    .difficulty = RENBAN_RUN,
    .use = USE_QUICK,
    .over = &run_primitive,
    .find = find_run,
    .explain = explain_run,
    .lesson = {"List the runs of consecutive digits that a renban line can still hold; digits in "
               "none of them leave the line.",
               "A run needs a cell for each of its digits, and a candidate in each cell.",
               "One known digit keeps the rest close to it, and a digit that is missing from the "
               "whole line cuts off every run through it."},
};

static Values in_every_run(const Primitive *line, const Values *values) {
  Values starts = run_starts(line, values);
  return starts ? run_from(line, least_value(starts)) & run_from(line, greatest_value(starts)) : 0;
}

static void find_digit(Scan *scan) {
  EACH_VALUE(digit, in_every_run(scan->primitive, scan->values)) {
    offer_placed(scan, digit, 1, RENBAN_PLACE);
    offer_pointed(scan, digit, RENBAN_POINT);
  }
}

static bool still_in_every_run(const Why *why, void *context) {
  (void)context;
  return has_value(in_every_run(why->primitive, why->values), why->notes[0]);
}

static void explain_digit(Why *why) {
  const Primitive *line = why->primitive;
  cite(why, line);
  premise_needed(why, line->scope, line->scope_count, still_in_every_run, NULL);
  say_runs(why);
  say(why, " So it must hold %a", why->notes[0]);
  explain_required(why, why->notes[0]);
}

const Technique renban_digit = {
    .name = "renban-digit",
    .title = "Digit that a renban needs",
    .difficulty = RENBAN_PLACE,
    .use = USE_QUICK,
    .over = &run_primitive,
    .find = find_digit,
    .explain = explain_digit,
    .lesson = {"A digit that is in every run that a renban line can hold is on the line. If it has "
               "one place it goes there, and a cell that sees all its places cannot hold it.",
               "Whichever run is the right one, the line holds all of its digits.",
               "Long lines need the middle digits: with nine digits, five cells always hold a 5, "
               "and six cells 4, 5 and 6."},
};

static bool keep_layouts(const void *clue, const Model *model, const Values *values,
                         Values *allowed) {
  (void)model;
  const Primitive *line = clue;
  Values starts = run_starts(line, values), candidates[MAX_SIZE], supported[MAX_SIZE] = {0};
  bool met = false;
  EACH_VALUE(start, starts) {
    for (int i = 0; i < line->scope_count; i++)
      candidates[i] = values[line->scope[i]];
    met |= support_layouts(candidates, line->scope_count, run_from(line, start), supported);
  }
  for (int i = 0; met && i < line->scope_count; i++)
    allowed[line->scope[i]] = supported[i];
  return met;
}

static void find_layout(Scan *scan) {
  const Primitive *line = scan->primitive;
  int runs = value_count(run_starts(line, scan->values));
  offer_narrowed(scan, keep_layouts, RENBAN_LAYOUT + runs * line->scope_count / 2);
}

static void explain_layout(Why *why) {
  premise_narrowed(why, keep_layouts, why->primitive);
  say_runs(why);
  if (why->conclusion_count)
    say_conclusions(why, " However the digits of a run are shared out among the cells, ", ".");
  else
    say(why, " There is no way to share out the digits of a run among the cells.");
}

const Technique renban_layout = {
    .name = "renban-layout",
    .title = "Renban layout",
    .difficulty = RENBAN_LAYOUT,
    .use = USE_THOROUGH,
    .over = &run_primitive,
    .find = find_layout,
    .explain = explain_layout,
    .lesson =
        {"A candidate stays on a renban line only if the rest of some run can be shared out "
         "among the other cells.",
         "Each digit of the run needs a cell of its own.",
         "Look for a digit that only one cell can take: a run with that digit leaves the cell "
         "no other choice."},
};
