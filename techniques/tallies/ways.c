/* Ways to make a conditional sum. List the sets of digits that make the total and can be laid out,
 * with the other digits in the cells that do not count. What holds for all of them is true: a digit
 * in none is in no cell that counts, and a cell that holds only such digits does not count. */
#include "core/combinations.h"
#include "core/houses.h"
#include "tallies/words.h"

enum { MOST_SETS = 200, MOST_MISFITS = 20 };

typedef struct Listing {
  Reckoning *reckoning;
  const Tally *tally;
  Values in[MAX_SIZE], out[MAX_SIZE]; /* by place: its digits if it counts, and if it does not */
  Values forced;
  Values digits[MAX_SIZE], can_count, can_skip, letters[MAX_TOTAL_LETTERS];
  int sets, misfits;
} Listing;

static bool spread(const Listing *listing, Values set, Values *candidates) {
  const Tally *tally = listing->tally;
  Values length = value_bit(value_count(set));
  for (int place = 0; place < tally->house->count; place++) {
    candidates[place] = (listing->in[place] & set) | (listing->out[place] & ~set);
    if (tally->length != NO_CELL)
      candidates[place] &= tally->counts[place].values & length ? set : ~set;
    if (tally->house->cells[place] == tally->length)
      candidates[place] &= length;
    if (!candidates[place])
      return false;
  }
  return true;
}

static bool take_set(Values chosen, int sum, void *context) {
  Listing *listing = context;
  Reckoning *reckoning = listing->reckoning;
  const Tally *tally = listing->tally;
  Values set = chosen | listing->forced, candidates[MAX_SIZE], laid[MAX_SIZE] = {0};
  sum += digit_sum(listing->forced);
  if (!spread(listing, set, candidates) ||
      !total_allows(reckoning->model, reckoning->values, &tally->total, sum))
    return ++listing->sets <= MOST_SETS;
  if (!support_layouts(candidates, tally->house->count, reckoning->model->digits, laid))
    return ++listing->misfits <= MOST_MISFITS;
  if (reckoning->way_count == MOST_WAYS)
    return false;
  reckoning->ways[reckoning->way_count++] = set;
  total_support(&tally->total, sum, listing->letters);
  for (int place = 0; place < tally->house->count; place++) {
    listing->digits[place] |= laid[place];
    listing->can_count |= laid[place] & set ? value_bit(place) : 0;
    listing->can_skip |= laid[place] & ~set ? value_bit(place) : 0;
  }
  return true;
}

/* Returns false if there is more than a reader can go through. */
static bool list_ways(Listing *listing, Sorting places) {
  const Reckoning *reckoning = listing->reckoning;
  const Tally *tally = listing->tally;
  Values may_count = 0, may_skip = 0;
  for (int place = 0; place < tally->house->count; place++) {
    Values digits = reckoning->values[tally->house->cells[place]];
    may_count |= listing->in[place] = has_value(places.of[SKIPPED], place) ? 0 : digits;
    may_skip |= listing->out[place] = has_value(places.of[COUNTED], place) ? 0 : digits;
  }
  listing->forced = may_count & ~may_skip;
  Span span = total_span(reckoning->model, reckoning->values, &tally->total);
  span = (Span){span.least - digit_sum(listing->forced), span.most - digit_sum(listing->forced)};
  int fewest = value_count(places.of[COUNTED]) - value_count(listing->forced);
  for (int count = fewest; count <= fewest + value_count(places.of[UNDECIDED]); count++)
    if (!each_combination(may_count & may_skip, count, span, take_set, listing))
      return false;
  return true;
}

static void reckon_ways(Reckoning *reckoning) {
  const Tally *tally = reckoning->primitive;
  Listing listing = {.reckoning = reckoning, .tally = tally};
  Sorting places = sort_places(tally, reckoning->values);
  if (!list_ways(&listing, places))
    return;
  reckoning->surcharge = 2 * reckoning->way_count + listing.misfits / 2;
  reckoning->impossible = !reckoning->way_count;
  for (int place = 0; place < tally->house->count; place++)
    reckon(reckoning, tally->house->cells[place], listing.digits[place]);
  EACH_VALUE(place, places.of[UNDECIDED] & (listing.can_count ^ listing.can_skip)) {
    Fact fact = side_fact(tally, place, has_value(listing.can_count, place) ? COUNTED : SKIPPED);
    reckon(reckoning, fact.unknown, fact.values);
  }
  reckon_letters(reckoning, &tally->total, listing.letters);
}

static void find(Scan *scan) {
  offer_reckoning(scan, reckon_ways, COUNTED);
}

/* For a large total it is easier to list the digits that are left out. */
static bool is_shorter_by_others(const Why *why, const Tally *tally, const Reckoning *result) {
  Span span = total_span(why->model, why->values, &tally->total);
  int counted = 0;
  for (int i = 0; i < result->way_count; i++)
    counted += value_count(result->ways[i]);
  return span.least == span.most && span.most < house_total(why->model) &&
         2 * counted > result->way_count * why->model->layout.size;
}

static void explain(Why *why) {
  const Tally *tally = why->primitive;
  Reckoning result;
  prove_reckoning(why, reckon_ways, &result);
  cite(why, tally->house);
  Sorting places = sort_places(tally, why->values);
  bool by_others = is_shorter_by_others(why, tally, &result);
  say_tally_total(why, tally, WHOLE_TOTAL);
  if (by_others)
    say(why, ", which leaves %d for %s", house_total(why->model) - digit_sum(result.ways[0]),
        tally->others);
  say(why, ".");
  say_sides(why, tally, places.of[COUNTED] | places.of[SKIPPED]);
  if (!result.way_count) {
    say(why, " No set of digits makes that and fits the candidates.");
    return;
  }
  say(why, by_others ? " For %s," : "", tally->others);
  say(why, " the only %?{way that fits is|ways that fit are} ", result.way_count);
  for (int i = 0; i < result.way_count; i++) {
    say(why, "%&", i, result.way_count);
    Values set = by_others ? why->model->digits & ~result.ways[i] : result.ways[i];
    say(why, set ? "%+" : "to count nothing", set);
  }
  say_conclusions(why, result.way_count > 1 ? ". Whichever it is, " : ". So ", ".");
}

const Technique line_ways = {
    .name = "line-ways",
    .title = "Ways to make a line's total",
    .difficulty = 26,
    .use = USE_QUICK,
    .over = &tally_primitive,
    .find = find,
    .explain = explain,
    .lesson = {"List the sets of digits that make a line's total and fit its cells. What they all "
               "agree on is true.",
               "The line holds each digit once, so the digits that count are one of those sets.",
               "Take away the digits that are known to count. A small remainder has few ways."}};
