/* A locked digit. If every way to make a sum uses a digit, the digit is in one of the sum's cells,
 * and a cell that sees all the places for it there cannot hold it.
 *
 *   [ 8 in three cells ] x x x     1 + 2 + 5 or 1 + 3 + 4: no x is a 1 */
#include "sums/ways.h"
#include "sums/words.h"

enum { LOCKED = 26 };

static CellSet seeing_all(const Model *model, CellSet spots, CellSet among) {
  EACH_CELL(spot, spots)
    among = cells_and(among, model->sees[spot]);
  return among;
}

static void find(Scan *scan) {
  Rest rest;
  Ways ways;
  if (!rest_found(&rest, scan, 2, MAX_SIZE) || !find_ways(&rest, &ways) || !ways.kept[0])
    return;
  EACH_VALUE(digit, ways.needed) {
    CellSet spots = rest_spots(&rest, value_bit(digit));
    conclude_gone(scan, seeing_all(scan->model, spots, scan->grid->where[digit]), digit);
    offer(scan, LOCKED + ways_difficulty(&rest, &ways), NOTES(digit, ways.count));
  }
}

static CellSet concluded_cells(const Why *why) {
  CellSet cells = {{0}};
  for (int c = 0; c < why->conclusion_count; c++)
    cells_add(&cells, why->conclusions[c].unknown);
  return cells;
}

static bool holds(const Why *why, const Rest *rest, const void *context) {
  const CellSet *victims = context;
  Ways ways;
  CellSet spots = rest_spots(rest, value_bit(why->notes[0]));
  return cells_within(*victims, seeing_all(why->model, spots, *victims)) &&
         find_ways(rest, &ways) && has_value(ways.needed, why->notes[0]) &&
         ways.count <= larger(why->notes[1], 4) && !ways.count == !why->notes[1];
}

static void explain(Why *why) {
  Rest rest;
  Ways ways;
  int digit = why->notes[0];
  CellSet victims = concluded_cells(why);
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, &victims);
  CellSet spots = rest_spots(&rest, value_bit(digit));
  EACH_CELL(spot, spots) {
    mark_candidate(why, MARK_CONTRAST, (Spot){spot, digit});
    EACH_CELL(victim, victims)
      cite_link(why, spot, victim);
  }
  if (!why->wording)
    return;
  find_ways(&rest, &ways);
  say_position(why, &rest, MARK_FOCUS);
  if (ways.count) {
    say(why, " The digits are ");
    say_sets(why, ways.sets, ways.count, "or");
    say(why, ", so there is %a in %k.", digit, &spots);
  } else {
    say(why, " The total cannot be made without %a, so there is one in %k.", digit, &spots);
  }
  int count = cells_count(victims);
  say(why, " %K see%?{s|} %s, so ", &victims, count,
      cells_count(spots) == 1   ? "that cell"
      : cells_count(spots) == 2 ? "both"
                                : "them all");
  say_conclusions(why, "", ".");
}

const Technique locked_in_sum = {
    .name = "locked-in-sum",
    .title = "A digit that a sum needs",
    .difficulty = LOCKED,
    .use = USE_THOROUGH,
    .over = &sum_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"If every way to make a total uses some digit, a cell that sees all the places for "
               "that digit in the sum cannot hold it.",
               "The digit is in one of those places, whichever it is.",
               "Learn the totals with a digit that they cannot do without: 8 in three cells has a "
               "1, and 22 in three has a 9."}};
