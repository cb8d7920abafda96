/* Cage combinations. Different digits make a total in only a few ways, and a digit that is in none
 * of them is nowhere in the cage. Looking closer, a combination counts only if its digits can be
 * laid out on the cells, and a cell keeps only the digits that it has in some layout. */
#include "sums/ways.h"
#include "sums/words.h"

enum { COMBINATIONS = 16, MANY_COMBINATIONS = 24, LAYOUTS = 26 };

static void find_combinations(Scan *scan) {
  Rest rest;
  Ways ways;
  if (rest_found(&rest, scan, 2, MAX_SIZE) && rest_is_cage(&rest) && list_sets(&rest, &ways))
    offer_kept(scan, &rest, ways.kept,
               ways.count < 3 ? COMBINATIONS + 4 * (ways.count / 2)
                              : MANY_COMBINATIONS + ways.count - 3,
               NOTES(ways.count));
}

static void find_layouts(Scan *scan) {
  Rest rest;
  Ways ways;
  if (!rest_found(&rest, scan, 3, MAX_SIZE) || !rest_is_cage(&rest) ||
      !layouts_strike(&rest, &scan->work) || !list_fitting_sets(&rest, &ways))
    return;
  scan->work += ways.count * rest.count;
  for (int i = 0; i < rest.count; i++)
    ways.kept[i] |=
        is_single(ways.kept[i]) ? 0 : union_of(ways.sets, ways.count) & ~rest.candidates[i];
  offer_kept(scan, &rest, ways.kept, LAYOUTS + (ways.count ? ways_difficulty(&rest, &ways) : 0),
             NOTES(ways.count));
}

static bool list_ways(const Why *why, const Rest *rest, Ways *ways) {
  return why->technique->find == find_layouts ? list_fitting_sets(rest, ways)
                                              : list_sets(rest, ways);
}

static bool holds(const Why *why, const Rest *rest, const void *context) {
  (void)context;
  Ways ways;
  return rest_is_cage(rest) && list_ways(why, rest, &ways) && kept_proves(why, rest, ways.kept) &&
         ways.count <= larger(why->notes[0], EASILY_LISTED);
}

static void explain_combinations(Why *why) {
  Rest rest;
  Ways ways;
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, NULL);
  list_sets(&rest, &ways);
  say_linked_rest(why, &rest, MARK_FOCUS);
  Values absent = why->model->digits & ~rest_pool(&rest) & ~rest.taken;
  if (absent)
    say(why, rest.count == 2 ? " Neither cell can be %w" : " None of the cells can be %w", absent);
  if (absent && ways.count)
    say(why, ", which leaves only ");
  else
    say(why, ways.count ? "%s %n %s digits make that only as " : "%s No %n %s digits make that.",
        absent ? "." : "", rest.count, absent || rest.taken ? "other" : "different");
  if (!ways.count)
    return;
  say_sets(why, ways.sets, ways.count, "or");
  say_conclusions(why, absent ? ". So " : ", so ", ".");
}

/* A digit that is in one of the sets needs a word on why this cell cannot be the one to hold it. */
static void say_misfits(Why *why, const Rest *rest, const Ways *ways) {
  Values in_sets = union_of(ways->sets, ways->count);
  Values unused = 0;
  int said = 0;
  for (int c = 0; c < why->conclusion_count; c++) {
    Cell cell = why->conclusions[c].unknown;
    Values misfits =
        rest->candidates[rest_index(rest, cell)] & ~why->conclusions[c].values & in_sets;
    unused |= why->model->digits & ~why->conclusions[c].values & ~in_sets;
    if (misfits)
      say(why, "%s %w in %c", said++ ? ", or" : " With", misfits, cell);
  }
  if (said)
    say(why, ", the other cells could not hold the rest of %?{it|a set}.", ways->count);
  if (said && unused)
    say(why, " No set has %w.", unused);
}

static void explain_layouts(Why *why) {
  Rest rest;
  Ways ways;
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, NULL);
  if (!why->wording)
    return;
  list_fitting_sets(&rest, &ways);
  say_position(why, &rest, MARK_FOCUS);
  if (!ways.count) {
    say(why, " No set of different digits with that total fits the cells.");
    return;
  }
  say(why, " The only set%z that fit%?{s|} %?{is|are} ", ways.count, ways.count, ways.count);
  say_sets(why, ways.sets, ways.count, "and");
  say(why, ".");
  say_misfits(why, &rest, &ways);
  say_conclusions(why, " So ", ".");
}

const Technique cage_combinations = {
    .name = "cage-combinations",
    .title = "Cage combinations",
    .difficulty = COMBINATIONS,
    .over = &sum_primitive,
    .find = find_combinations,
    .explain = explain_combinations,
    .lesson = {
        "List the sets of different digits that make a cage's total. A digit that is in none "
        "of them is nowhere in the cage.",
        "The cage holds one of those sets, whichever it is.",
        "Very small and very large totals have the fewest sets: 3, 4, 16 and 17 in two "
        "cells have one each, as do 6, 7, 23 and 24 in three."}};

const Technique cage_layouts = {
    .name = "cage-layouts",
    .title = "Combinations that do not fit",
    .difficulty = LAYOUTS,
    .use = USE_QUICK,
    .over = &sum_primitive,
    .find = find_layouts,
    .explain = explain_layouts,
    .lesson = {"A combination counts only if its digits can be laid out on the cage's cells, and "
               "a cell keeps only the digits that it has in some layout.",
               "Each cell must take one of its own candidates, and each digit of the combination "
               "needs a cell.",
               "Look at a cage again when one of its cells is down to two or three candidates."}};
