/* The two ends of a between line enclose its other digits; those of a lockout line shut them out.
 * Try each digit as the lower end and each as the higher. A pair is out if it leaves a cell of the
 * line no candidate, or leaves cells of one house fewer digits than they need.
 *
 *   ([ ]) -- [ ] -- [ ] -- [ ] -- ([4])      in one row: the other end is 8 or 9 */
#include "rules/lines/ends.h"
#include "lines/narrowing.h"

enum { LINE_ENDS = 26, LINE_ROOM = 34 };

/* The clue, with a house in which several of its inner cells lie, or NULL. */
typedef struct Crowd {
  Ends ends;
  const Distinct *house;
} Crowd;

/* What the pairs that are left come to. Index 0 is for those whose first end is the lower. */
typedef struct Fit {
  Values low[2], high[2], inner;
} Fit;

static Values inner_digits(const Ends *ends, const Model *model, int low, int high) {
  return ends->outside ? model->digits & ~value_range(low, high) : value_range(low + 1, high - 1);
}

static bool has_room(const Crowd *crowd, const Values *values, Values digits) {
  const Primitive *line = &crowd->ends.base;
  Values pool = 0;
  int count = 0;
  for (int i = 2; i < line->scope_count; i++) {
    Values own = values[line->scope[i]] & digits;
    if (!own)
      return false;
    if (crowd->house && cells_has(&crowd->house->set, line->scope[i]))
      pool |= own, count++;
  }
  return count < 2 || value_count(pool) >= count;
}

static Fit fit_ends(const Crowd *crowd, const Model *model, const Values *values) {
  const Ends *ends = &crowd->ends;
  Fit fit = {0};
  for (int side = 0; side < 2; side++)
    EACH_VALUE(low, values[ends->base.scope[side]])
      EACH_VALUE(high, values[ends->base.scope[!side]] & value_range(low + ends->gap, MAX_SIZE)) {
        Values digits = inner_digits(ends, model, low, high);
        if (!has_room(crowd, values, digits))
          continue;
        fit.low[side] |= value_bit(low);
        fit.high[side] |= value_bit(high);
        fit.inner |= digits;
      }
  return fit;
}

static bool keep_fitting(const void *clue, const Model *model, const Values *values,
                         Values *allowed) {
  const Primitive *line = clue;
  Fit fit = fit_ends(clue, model, values);
  for (int side = 0; side < 2; side++)
    allowed[line->scope[side]] &= fit.low[side] | fit.high[!side];
  for (int i = 2; i < line->scope_count; i++)
    allowed[line->scope[i]] &= fit.inner;
  return fit.low[0] | fit.low[1];
}

static void offer_room(Scan *scan, const Distinct *house, int difficulty) {
  Crowd crowd = {*(const Ends *)scan->primitive, house};
  Values allowed[MAX_DIGIT_CELLS];
  const int note = house ? house->base.index : -1;
  if (!narrow(keep_fitting, &crowd.ends.base, scan->model, scan->values, allowed)) {
    offer_contradiction(scan, difficulty, NOTES(note));
    return;
  }
  EACH_CELL(cell, scope_cells(&crowd.ends.base))
    conclude(scan, cell, allowed[cell]);
  offer(scan, difficulty, NOTES(note));
}

static CellSet inner_cells(const Primitive *line) {
  return cells_of(line->scope + 2, line->scope_count - 2);
}

static void find_ends(Scan *scan) {
  offer_room(scan, NULL, LINE_ENDS);
}

static void find_room(Scan *scan) {
  Houses houses = houses_of(scan->model);
  CellSet inner = inner_cells(scan->primitive);
  if (!cells_any(cells_and(scope_cells(scan->primitive), scan->grid->open)))
    return;
  for (int i = 0; i < houses.count; i++) {
    const Distinct *house = houses.at[i];
    if (cells_count(cells_and(house->set, inner)) > 1)
      offer_room(scan, house, LINE_ROOM);
  }
}

static void say_fit(Why *why, const Crowd *crowd) {
  const Cell *ends = crowd->ends.base.scope;
  Fit fit = fit_ends(crowd, why->model, why->values);
  if (fit.low[0] && fit.low[1])
    say(why, " The lower end can only be %w, and the higher %w.", fit.low[0] | fit.low[1],
        fit.high[0] | fit.high[1]);
  for (int side = 0; side < 2; side++)
    if (fit.low[side] && !fit.low[!side])
      say(why, " The lower end can only be %c, with %w, and the higher is then %w.", ends[side],
          fit.low[side], fit.high[side]);
}

static void explain(Why *why) {
  Crowd crowd = {*(const Ends *)why->primitive, NULL};
  const Ends *ends = &crowd.ends;
  if (why->notes[0] >= 0 && !narrowing_proves(why, keep_fitting, &ends->base)) {
    crowd.house = houses_of(why->model).at[why->notes[0]];
    cite(why, crowd.house);
  }
  premise_narrowed(why, keep_fitting, &ends->base);
  if (!why->wording)
    return;
  mark_cells(why, MARK_FOCUS, ends->base.scope, 2);
  if (ends->outside)
    say(why, "The ends of %p differ by at least %d, and shut its other digits out of their range.",
        ends, ends->gap);
  else
    say(why, "The digits on %p lie strictly between its ends.", ends);
  if (crowd.house) {
    CellSet cells = cells_and(crowd.house->set, inner_cells(&ends->base));
    say(why, " %K need %n different digits, in %p.", &cells, cells_count(cells), crowd.house);
  }
  say_premises(why, " Here ", ".");
  say_fit(why, &crowd);
  say_upshot(why, "No two ends allow that.");
}

const Technique line_ends = {
    .name = "line-ends",
    .title = "Ends of a line",
    .difficulty = LINE_ENDS,
    .use = USE_QUICK,
    .over = &ends_primitive,
    .find = find_ends,
    .explain = explain,
    .lesson =
        {"The ends of a between or lockout line must leave a candidate for every cell on it, "
         "and those cells keep only what some pair of ends allows.",
         "One end is the lower and one the higher, and together they fix the range for the "
         "whole line.",
         "The least and greatest digits are never on a between line, nor the middle ones on a "
         "lockout line. Next find out which end is the lower."},
};

const Technique line_room = {
    .name = "line-room",
    .title = "Room on a line",
    .difficulty = LINE_ROOM,
    .use = USE_QUICK,
    .over = &ends_primitive,
    .find = find_room,
    .explain = explain,
    .lesson = {"The ends of a between or lockout line must leave as many digits as the line has "
               "cells in any one house.",
               "Those cells all differ, and all come from the range that the ends allow.",
               "Look for a long stretch of the line in one row, column or box."},
};
