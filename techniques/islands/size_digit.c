/* A digit that gives the size of its island lies between the cells that the island must have and
 * those that it has room for. */
#include "islands/words.h"

static void argue_least(Lens *lens) {
  Extent extent = extent_of(lens, patch_of_island(lens));
  int least = extent.least_by == BY_TOTAL ? extent.least : extent.count;
  claim(lens, lens->island->cell, value_range(least, MAX_SIZE));
}

/* The whole island lies within its reach. */
static void argue_most(Lens *lens) {
  Reach reach = reach_of(lens, UNHINDERED);
  int most = reach.extent.most_by == BY_TOTAL ? reach.extent.most : MAX_SIZE;
  claim(lens, lens->island->cell, value_range(1, smaller(most, reach.all->count)));
}

static void find(Scan *scan) {
  const Island *island = scan->primitive;
  if (island->size != SIZE_DIGIT || is_single(scan->values[island->cell]))
    return;
  const Survey *survey = survey_of(scan->grid, island->colour);
  Lens lens = lens_for(scan, survey, island);
  offer_argument(&lens, argue_least, NOTES(LOW));
  lens.difficulty += 4;
  offer_argument(&lens, argue_most, NOTES(HIGH));
}

static void explain(Why *why) {
  Lens *lens = prove_island(why, why->notes[0] == LOW ? argue_least : argue_most);
  if (!why->wording)
    return;
  Reach reach = reach_of(lens, UNHINDERED);
  mark_patch(why, reach.patch);
  if (why->notes[0] == LOW && reach.extent.least_by == BY_TOTAL)
    say_least(why, lens, reach.patch);
  else if (why->notes[0] == LOW)
    say(why, "%p has %n cells already.", lens->island, reach.extent.count);
  else if (reach.extent.most_by == BY_TOTAL && reach.extent.most <= reach.all->count)
    say_most(why, lens, reach.patch);
  else
    say(why, "%p has room for only %L.", lens->island, reach.all->cells, reach.all->count);
  say_conclusions(why, " Its clue's digit is its size, so ", ".");
}

const Technique island_size = {
    .name = "island-size",
    .title = "Size as a digit",
    .difficulty = 17,
    .use = USE_QUICK,
    .over = &island_digits_primitive,
    .find = find,
    .explain = explain,
    .lesson =
        {"A digit that gives an island's size is no less than the cells that it must have, and "
         "no more than those it has room for.",
         "The digit counts exactly the cells of the finished island.",
         "Count again whenever the island grows or the sea closes in on it."},
};
