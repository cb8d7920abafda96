/* Along a whisper line low and high digits alternate; along an entropic or modular line three
 * classes of digits repeat in one order. So the cells fall into two or three sets, each of one
 * class, and what one cell cannot be, its whole set cannot be.
 *
 *   [1 2] -- [ ] -- [ ] -- [ ]       low, high, low, high
 *
 * An order is also out if it puts more cells of a class into a house than the class has digits. */
#include "rules/lines/cycle.h"
#include "lines/narrowing.h"

enum { CLASS_CYCLE = 15, CLASS_COUNT = 40 };

/* The class of each set of cells. The first two are the orders of two classes. */
typedef int ClassOrder[MAX_PERIOD];
static const ClassOrder orders[] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Fills in, for each set, the digits of the classes that it has in some order that is left. */
static bool classes_left(const Cycle *cycle, const Values *values, Values *digits) {
  unsigned open[MAX_PERIOD] = {~0U, ~0U, ~0U};
  for (int i = 0, set = 0; i < cycle->base.scope_count; i++, set = (set + 1) % cycle->period)
    for (int group = 0; group < cycle->period; group++)
      if (!(values[cycle->base.scope[i]] & cycle->classes[group].digits))
        open[set] &= ~(1U << group);
  for (int i = 0; i < (cycle->period == 2 ? 2 : COUNT(orders)); i++)
    if (open[0] >> orders[i][0] & open[1] >> orders[i][1] & open[2] >> orders[i][2] & 1)
      for (int set = 0; set < MAX_PERIOD; set++)
        digits[set] |= cycle->classes[orders[i][set]].digits;
  return digits[0];
}

static bool keep_classes(const void *clue, const Model *model, const Values *values,
                         Values *allowed) {
  (void)model;
  const Cycle *cycle = clue;
  Values digits[MAX_PERIOD] = {0};
  bool met = classes_left(cycle, values, digits);
  for (int i = 0; i < cycle->base.scope_count; i++)
    allowed[cycle->base.scope[i]] &= digits[i % cycle->period];
  return met;
}

static void find(Scan *scan) {
  offer_narrowed(scan, keep_classes, CLASS_CYCLE);
}

static void say_rule(Why *why, const Cycle *cycle) {
  const DigitClass *classes = cycle->classes;
  if (cycle->period == 2)
    say(why,
        "Neighbours on %p differ by at least %d, so low digits (up to %v) and high ones (from %v) "
        "alternate.",
        cycle, least_value(classes[1].digits) - 1, greatest_value(classes[0].digits),
        least_value(classes[1].digits));
  else
    say(why,
        "Three groups (%W; %W; %W) take turns along %p, so every third cell is of the same group.",
        classes[0].digits, classes[1].digits, classes[2].digits, cycle);
}

static void mark_sets(Why *why, const Cycle *cycle) {
  for (int i = 0; i < cycle->base.scope_count; i++)
    if (i % cycle->period < 2)
      mark_cell(why, i % cycle->period ? MARK_CONTRAST : MARK_FOCUS, cycle->base.scope[i]);
}

static void explain(Why *why) {
  premise_narrowed(why, keep_classes, why->primitive);
  say_rule(why, why->primitive);
  if (say_premises(why, " Here ", "."))
    mark_sets(why, why->primitive);
  say_upshot(why, "No order fits that.");
}

const Technique class_cycle = {
    .name = "alternation",
    .title = "Alternating groups",
    .difficulty = CLASS_CYCLE,
    .use = USE_QUICK,
    .over = &cycle_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"Low and high digits alternate along a whisper line, and three groups take turns "
               "along an entropic or modular line. One cell's group settles the whole line.",
               "Two low digits, or two high ones, are too close for a whisper. On the other lines, "
               "any three cells in a row use all the groups, so the fourth is like the first.",
               "Colour every second (or third) cell alike, then look for one cell of a colour that "
               "has lost a whole group."},
};

static CellSet set_cells(const Cycle *cycle, int set) {
  CellSet cells = {{0}};
  for (int i = set; i < cycle->base.scope_count; i += cycle->period)
    cells_add(&cells, cycle->base.scope[i]);
  return cells;
}

/* The house's cells that would have to share the digits, if the set were of that class; `pool`
 * gets the digits that they have. */
static CellSet sharing(const Distinct *house, CellSet set, Values digits, const Values *values,
                       Values *pool) {
  CellSet cells = cells_and(house->set, set);
  *pool = 0;
  EACH_CELL(cell, cells)
    *pool |= values[cell] & digits;
  for (int i = 0; i < house->count; i++)
    if (!(values[house->cells[i]] & ~*pool))
      cells_add(&cells, house->cells[i]);
  return cells;
}

static void count_set(Scan *scan, const Cycle *cycle, int set) {
  Houses houses = houses_of(scan->model);
  CellSet cells = set_cells(cycle, set);
  Cell first = cycle->base.scope[set];
  for (int group = 0; group < cycle->period; group++) {
    Values digits = cycle->classes[group].digits, pool;
    if (!(scan->values[first] & digits) || !(scan->values[first] & ~digits))
      continue;
    for (int i = 0; i < houses.count; i++) {
      const Distinct *house = houses.at[i];
      if (!cells_any(cells_and(house->set, cells)))
        continue;
      int count = cells_count(sharing(house, cells, digits, scan->values, &pool));
      Values needed = confined_to(house, cells, scan->model, scan->values) & digits;
      if (count <= value_count(pool) && !needed)
        continue;
      EACH_CELL(cell, cells)
        conclude(scan, cell, needed ? digits : ~digits);
      offer(scan, CLASS_COUNT,
            NOTES(cycle->base.index, set, group, i, needed ? least_value(needed) : 0));
    }
  }
}

static void find_count(Scan *scan) {
  EACH_PRIMITIVE(Cycle, cycle, scan->model, &cycle_primitive) {
    for (int set = 0; set < smaller(cycle->period, cycle->base.scope_count); set++)
      count_set(scan, cycle, set);
  }
}

static void explain_crowd(Why *why, const Distinct *house, CellSet set, DigitClass group) {
  Values pool;
  CellSet cells = sharing(house, set, group.digits, why->values, &pool);
  EACH_CELL(cell, cells)
    premise(why, cell, cells_has(&set, cell) ? pool | ~group.digits : pool);
  if (pool)
    say(why, " If they were %s, %K in %p would have only %W to share.", group.name, &cells, house,
        pool);
  else
    say(why, " %K cannot be %s.", &cells, group.name);
}

static void explain_count(Why *why) {
  const int *notes = why->notes;
  const Cycle *cycle = primitive_at(why->model, &cycle_primitive, notes[0]);
  const Distinct *house = houses_of(why->model).at[notes[3]];
  CellSet set = set_cells(cycle, notes[1]);
  cite(why, cycle);
  cite(why, house);
  mark_sets(why, cycle);
  say_rule(why, cycle);
  if (cells_count(set) > 1)
    say(why, " %K are of one kind.", &set);
  if (notes[4]) {
    premise_gone(why, cells_minus(house->set, set), notes[4]);
    say(why, " In %p, no cell but these can be %v.", house, notes[4]);
  } else {
    explain_crowd(why, house, set, cycle->classes[notes[2]]);
  }
  say_conclusions(why, " So ", ".");
}

static bool has_cycles(const Model *model) {
  return primitive_count(model, &cycle_primitive);
}

const Technique class_count = {
    .name = "group-count",
    .title = "Counting a group",
    .difficulty = CLASS_COUNT,
    .use = USE_THOROUGH,
    .applies = has_cycles,
    .find = find_count,
    .explain = explain_count,
    .lesson =
        {"The cells of a line that are of one kind cannot be of a group that some house has "
         "too few digits of. They must be of a group if a house needs them for one of its "
         "digits.",
         "A house holds each digit once, so it has just four low digits to give to a whisper, "
         "and it must put all four somewhere.",
         "Colour the line, then count each colour in the rows, columns and boxes that it "
         "passes through, together with the cells whose group is known."},
};
