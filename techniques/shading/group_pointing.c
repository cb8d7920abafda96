/* A house must hold each digit. If every place that it has for one is either in a group that has no
 * repeats or in sight of a cell of that group, the cell cannot have the digit. A cell that merely
 * touches the group, and would be left with no digit in it, takes the other colour.
 *
 *     5?# 5?#  |  x#     the box's 5 is in the wall, so x is not 5
 */
#include "shading/crowd.h"
#include "shading/gathering.h"
#include "shading/joined.h"

enum { INSIDE = 28, PARTLY_INSIDE = 38, TOUCHING = 4 };
enum { NOTE_HOUSE, NOTE_DIGIT, NOTE_MEMBER, NOTE_OPEN };

static const Distinct *house_at(const Model *model, int index) {
  return (const Distinct *)model_shelf(model, &house_primitive)->primitives.items[index];
}

static void offer_places(Scan *scan, const Group *group, CellSet cells, const Distinct *house,
                         int digit) {
  CellSet places = cells_and(house->set, scan->grid->where[digit]);
  CellSet outside = cells_minus(places, cells);
  if (!cells_any(cells_and(cells_and(places, cells), scan->grid->open)))
    return;
  CellSet targets = cells_minus(scan->grid->where[digit], house->set);
  EACH_CELL(place, outside)
    targets = cells_and(targets, scan->model->sees[place]);
  if (!cells_any(targets))
    return;
  int difficulty = cells_any(outside) ? PARTLY_INSIDE : INSIDE;
  conclude_gone(scan, cells_and(targets, cells), digit);
  offer(scan, difficulty, NOTES(house->base.index, digit, group->cells[0], NO_CELL));
  EACH_CELL(cell, cells_and(targets, cells_of(group->exits, group->exit_count)))
    if (is_single(scan->values[cell])) {
      conclude_colour(scan, cell, other_colour(group->colour));
      offer(scan, difficulty + TOUCHING, NOTES(house->base.index, digit, group->cells[0], cell));
    }
}

static void find(Scan *scan) {
  const Groups *groups = shade_groups(scan->grid);
  const Shelf *houses = model_shelf(scan->model, &house_primitive);
  for (const Group *group = groups->items; group < groups->items + groups->count; group++) {
    if (group->count < 2 || group->colour != ((const ColourRule *)scan->primitive)->colour)
      continue;
    CellSet cells = group_set(group), open = cells_and(cells, scan->grid->open);
    for (int i = 0; i < houses->primitives.count; i++) {
      const Distinct *house = (const Distinct *)houses->primitives.items[i];
      EACH_VALUE(digit, digits_of(scan->values, cells_and(open, house->set)))
        offer_places(scan, group, cells, house, digit);
    }
    scan->work += 10 * group->count;
  }
}

static void explain(Why *why) {
  const Distinct *house = house_at(why->model, why->notes[NOTE_HOUSE]);
  const Group *group = group_at(shade_groups(why->grid), why->notes[NOTE_MEMBER]);
  int digit = why->notes[NOTE_DIGIT];
  Cell open = why->notes[NOTE_OPEN];
  CellSet places = cells_and(house->set, why->grid->where[digit]);
  CellSet inside = cells_and(places, group_set(group)), outside = cells_minus(places, inside);
  CellSet targets = open == NO_CELL ? concluded_cells(why) : cells_of(&open, 1);
  cite(why, house);
  premise_gone(why, cells_minus(house->set, places), digit);
  premise_joined(why, cells_or(inside, targets), open);
  EACH_CELL(place, places)
    mark_candidate(why, MARK_FOCUS, (Spot){place, digit});
  EACH_CELL(place, outside)
    EACH_CELL(target, targets)
      cite_link(why, place, target);
  say(why, "The %v of %p is in %k. ", digit, house, &places);
  if (open != NO_CELL) {
    premise_as_is(why, open);
    say(why, "If %c, which is %a, were %h, it would be", open, digit, group->colour);
  } else {
    say(why, "%K %?{is|are}", &targets, cells_count(targets));
  }
  if (cells_any(outside))
    say(why, " in a row, column or box with %K, and in one %g with %K", &outside, group->colour,
        &inside);
  else
    say(why, " in one %g with %?{that cell|those cells}", group->colour, cells_count(inside));
  say_conclusions(why, ". No digit repeats there, so ", ".");
}

const Technique group_pointing = {
    .name = "group-pointing",
    .title = "Pointing into a group",
    .difficulty = INSIDE,
    .use = USE_THOROUGH,
    .over = &distinct_groups_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"When a wall or island covers a house's places for a digit, it has that digit there "
               "and nowhere else.",
               "The house must hold the digit, and the group may not hold it twice. It still works "
               "if the places outside the group are in sight of the cell in question.",
               "Look for a group that fills much of a box or line and then runs on beyond it."},
};
