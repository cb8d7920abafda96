/* Least and greatest. If the other cells of a sum are as small as they can be, what they leave is
 * the most that a cell can hold; and the other way round. Cells that see each other cannot all be
 * 1, so three of them make at least 1 + 2 + 3. With nothing to spare, every cell is at its extreme.
 */
#include "sums/bounds.h"

#include "sums/words.h"

#include <stdlib.h>

enum { FORCED = 19, BOUNDS = 24, HARDEST = 44 };
enum { ANY_TO_SPARE, NOTHING_TO_SPARE };

/* How far the cells can go from their extreme before they pass the total. */
static int to_spare(const Rest *rest, const Groups *groups, Side side) {
  int limit = side == LEAST ? rest->targets.span.most : rest->targets.span.least;
  return (limit - rest_extreme(rest, groups, side)) * side;
}

static Values digits_within(const Rest *rest, int cell, Side side, int room) {
  int weight = rest->weights[cell] * side;
  if (weight > 0)
    return room < 0 ? 0 : value_range(0, room / weight);
  return room >= 0 ? ~(Values)0 : value_range((room + weight + 1) / weight, MAX_SIZE);
}

/* The most that one cell of the group could add by leaving its extreme. */
static int swing(const Rest *rest, Values group) {
  Values pool = 0;
  EACH_VALUE(i, group)
    pool |= rest->candidates[i];
  return (greatest_value(pool) - least_value(pool)) * abs(rest->weights[least_value(group)]);
}

void keep_within_bounds(const Rest *rest, const Groups *groups, Side side, Values *kept) {
  int spare = to_spare(rest, groups, side);
  for (int g = 0; g < groups->count; g++) {
    Values group = groups->members[g];
    bool is_tight = spare >= 0 && spare < swing(rest, group);
    int room = is_tight ? spare + extreme_share(rest, group, side) * side : 0;
    EACH_VALUE(i, group) {
      if (is_tight && !spare && is_single(group))
        kept[i] = value_bit(extreme_share(rest, group, side) / rest->weights[i]);
      else if (is_tight)
        kept[i] = digits_within(rest, i, side,
                                room - extreme_share(rest, group ^ value_bit(i), side) * side);
      else
        kept[i] = spare < 0 ? 0 : ~(Values)0;
    }
  }
}

static void find(Scan *scan) {
  Rest rest;
  Groups groups;
  Values kept[MAX_OPEN];
  if (!rest_found(&rest, scan, 2, MAX_OPEN) || (rest.count == 2 && totals_exact(rest.targets)))
    return;
  group_cells(&rest, &groups);
  scan->work += 2 * rest.count;
  int difficulty = smaller(scan->technique->difficulty + rest.count + groups.count - 3, HARDEST);
  for (Side side = LEAST; side >= GREATEST; side -= 2) {
    if (scan->technique->variant == NOTHING_TO_SPARE && to_spare(&rest, &groups, side))
      continue;
    keep_within_bounds(&rest, &groups, side, kept);
    if (rest_loses(&rest, kept))
      offer_kept(scan, &rest, kept, difficulty, NOTES(side));
  }
}

static bool holds(const Why *why, const Rest *rest, const void *context) {
  (void)context;
  Groups groups;
  Values kept[MAX_OPEN];
  group_cells(rest, &groups);
  keep_within_bounds(rest, &groups, why->notes[0], kept);
  return kept_proves(why, rest, kept) &&
         (why->technique->variant == ANY_TO_SPARE || !to_spare(rest, &groups, why->notes[0]));
}

static void say_spare(Why *why, const Rest *rest, Side side) {
  Groups groups;
  group_cells(rest, &groups);
  int spare = to_spare(rest, &groups, side);
  if (spare < 0)
    say(why, ". That misses by %d.", -spare);
  else if (spare == 0)
    say(why, ". That leaves nothing to spare");
  else
    say(why, ". That leaves only %d to spare", spare);
  if (spare >= 0 && !why->conclusion_count)
    say(why, ", too little for the digits that they can hold.");
}

static void explain(Why *why) {
  Rest rest;
  Side side = why->notes[0];
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, NULL);
  if (!why->wording)
    return;
  say_linked_rest(why, &rest, MARK_FOCUS);
  say(why, " ");
  int only = why->conclusion_count == 1 && why->technique->variant == ANY_TO_SPARE
                 ? rest_index(&rest, why->conclusions[0].unknown)
                 : -1;
  say_extremes(why, &rest, side, only, true);
  if (only < 0)
    say_spare(why, &rest, side);
  if (why->conclusion_count)
    say_conclusions(why, ", so ", ".");
}

const Technique least_and_greatest = {
    .name = "least-and-greatest",
    .title = "Least and greatest",
    .difficulty = BOUNDS,
    .use = USE_QUICK,
    .over = &sum_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"A digit is too large for a cell if the total is passed even when the other cells "
               "are as small as they can be, and too small if it is missed even when they are as "
               "large as they can be.",
               "The other cells cannot go beyond their extremes. Those that see each other hold "
               "different digits, so three of them make at least 1 + 2 + 3.",
               "Look for a total that is small or large for its number of cells, and for a long "
               "arrow."}};

const Technique forced_extremes = {
    .name = "forced-extremes",
    .title = "Forced extremes",
    .difficulty = FORCED,
    .over = &sum_primitive,
    .variant = NOTHING_TO_SPARE,
    .find = find,
    .explain = explain,
    .lesson = {
        "If a sum is met only when all its cells are as small as they can be, or all as "
        "large, then they all are.",
        "Any other digit would move the sum past its total, and no cell could make up for it.",
        "Add up the least that each group of cells can be, and compare. Sums from the rule "
        "of 45 are often built to be just so tight."}};
