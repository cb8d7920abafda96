#include "sums/ways.h"

#include "core/combinations.h"

typedef struct Listing {
  Ways *ways;
  Totals targets;
} Listing;

static bool add_set(Values digits, int sum, void *context) {
  Listing *listing = context;
  if (!totals_has(listing->targets, sum))
    return true;
  if (listing->ways->count == MAX_SETS)
    return false;
  listing->ways->sets[listing->ways->count++] = digits;
  return true;
}

static bool gather_sets(const Rest *rest, Ways *ways) {
  Listing listing = {ways, rest->targets};
  ways->count = 0;
  return each_combination(rest_pool(rest), rest->count, rest->targets.span, add_set, &listing);
}

void clear_support(const Rest *rest, Ways *ways) {
  ways->needed = ~(Values)0;
  for (int i = 0; i < rest->count; i++)
    ways->kept[i] = 0;
}

bool list_sets(const Rest *rest, Ways *ways) {
  if (!gather_sets(rest, ways))
    return false;
  clear_support(rest, ways);
  for (int s = 0; s < ways->count; s++) {
    ways->needed &= ways->sets[s];
    for (int i = 0; i < rest->count; i++)
      ways->kept[i] |= ways->sets[s];
  }
  return true;
}

void lay_out_sets(const Rest *rest, Ways *ways) {
  int listed = ways->count;
  clear_support(rest, ways);
  ways->count = 0;
  for (int s = 0; s < listed; s++) {
    if (support_layouts(rest->candidates, rest->count, ways->sets[s], ways->kept)) {
      ways->needed &= ways->sets[s];
      ways->sets[ways->count++] = ways->sets[s];
    }
  }
}

bool list_fitting_sets(const Rest *rest, Ways *ways) {
  if (!gather_sets(rest, ways))
    return false;
  lay_out_sets(rest, ways);
  return true;
}

typedef struct Cover {
  const Rest *rest;
  Values kept[MAX_SIZE];
  Values wanted; /* the digits that some cell has and is not yet shown to keep */
  int tried;
} Cover;

static bool cover_with(Values digits, int sum, void *context) {
  Cover *cover = context;
  const Rest *rest = cover->rest;
  if (digits & cover->wanted && totals_has(rest->targets, sum) &&
      support_layouts(rest->candidates, rest->count, digits, cover->kept)) {
    cover->wanted = 0;
    for (int i = 0; i < rest->count; i++)
      cover->wanted |= rest->candidates[i] & ~cover->kept[i];
  }
  return ++cover->tried <= MAX_SETS && cover->wanted;
}

bool layouts_strike(const Rest *rest, int64_t *work) {
  Cover cover = {.rest = rest, .wanted = rest_pool(rest)};
  each_combination(cover.wanted, rest->count, rest->targets.span, cover_with, &cover);
  *work += (cover.tried + 1) * (rest->count - 1);
  return cover.wanted;
}

bool find_ways(const Rest *rest, Ways *ways) {
  if (rest_is_cage(rest) && list_fitting_sets(rest, ways))
    return true;
  if (rest->count > MAX_TRIED)
    return false;
  try_digits(rest, ways);
  return true;
}

int ways_difficulty(const Rest *rest, const Ways *ways) {
  if (ways->count)
    return ways->count - 1 + larger(rest->count - 3, 0) * 2;
  /* Each cell beyond the two that can be read off against each other multiplies the tries. */
  int tries = 0;
  for (int i = 0; i < rest->count; i++)
    tries += value_count(rest->candidates[i]) - 2;
  return rest->count > MAX_TRIED ? rest->count : larger(rest->count - 2, 0) * (4 + tries / 4);
}
