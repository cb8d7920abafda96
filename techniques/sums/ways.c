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

static void clear_support(const Rest *rest, Ways *ways) {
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

typedef struct Trial {
  const Rest *rest;
  Ways *ways;
  Values chosen[MAX_TRIED];
  Span after[MAX_TRIED]; /* what the cells after this one can come to */
} Trial;

static Values free_digits(const Trial *trial, int cell) {
  Values digits = trial->rest->candidates[cell];
  for (int i = 0; i < cell; i++)
    digits &= has_value(trial->rest->differs[cell], i) ? ~trial->chosen[i] : digits;
  return digits;
}

/* The digits with which the last cell completes the sum. */
static Values completing_digits(const Rest *rest, Values digits, int partial) {
  int weight = rest->weights[rest->count - 1];
  if (totals_exact(rest->targets) && (weight == 1 || weight == -1)) {
    unsigned digit = (unsigned)((rest->targets.span.least - partial) * weight);
    return digit <= MAX_SIZE ? digits & value_bit((int)digit) : 0;
  }
  Values completing = 0;
  EACH_VALUE(digit, digits)
    completing |= totals_has(rest->targets, partial + weight * digit) ? value_bit(digit) : 0;
  return completing;
}

static bool try_last(Trial *trial, int partial, Values used) {
  int last = trial->rest->count - 1;
  Values digits = completing_digits(trial->rest, free_digits(trial, last), partial);
  if (!digits)
    return false;
  trial->ways->kept[last] |= digits;
  trial->ways->needed &= used | (is_single(digits) ? digits : 0);
  return true;
}

static bool try_from(Trial *trial, int cell, int partial, Values used) {
  const Rest *rest = trial->rest;
  Values good = 0;
  EACH_VALUE(digit, free_digits(trial, cell)) {
    int with = partial + rest->weights[cell] * digit;
    if (with + trial->after[cell].least > rest->targets.span.most ||
        with + trial->after[cell].most < rest->targets.span.least)
      continue;
    Values bit = trial->chosen[cell] = value_bit(digit);
    if (cell + 2 == rest->count ? try_last(trial, with, used | bit)
                                : try_from(trial, cell + 1, with, used | bit))
      good |= bit;
  }
  trial->ways->kept[cell] |= good;
  return good;
}

void try_digits(const Rest *rest, Ways *ways) {
  Trial trial = {.rest = rest, .ways = ways};
  clear_support(rest, ways);
  ways->count = 0;
  for (int i = rest->count - 1; i > 0; i--) {
    int low = rest->weights[i] * least_value(rest->candidates[i]);
    int high = rest->weights[i] * greatest_value(rest->candidates[i]);
    trial.after[i - 1] =
        (Span){trial.after[i].least + smaller(low, high), trial.after[i].most + larger(low, high)};
  }
  if (rest->count == 1)
    try_last(&trial, 0, 0);
  else
    try_from(&trial, 0, 0, 0);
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
