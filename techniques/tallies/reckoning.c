#include "tallies/reckoning.h"

#include "core/combinations.h"

void reckon(Reckoning *reckoning, Unknown unknown, Values values) {
  for (int i = 0; i < reckoning->count; i++) {
    if (reckoning->facts[i].unknown == unknown) {
      reckoning->facts[i].values &= values;
      return;
    }
  }
  reckoning->facts[reckoning->count++] = (Fact){unknown, values};
}

void reckon_letters(Reckoning *reckoning, const Total *total, const Values *supported) {
  Unknown letters[MAX_TOTAL_LETTERS];
  int count = total_unknowns(reckoning->model, total, letters);
  for (int i = 0; i < count; i++)
    reckon(reckoning, letters[i], supported[i]);
}

bool support_totals(const Reckoning *reckoning, const Total *total, Span span, Values *supported) {
  bool any = false;
  int most = smaller(span.most, total->span.most);
  for (int number = larger(span.least, total->span.least); number <= most; number++) {
    if (!total->letter_count)
      return true;
    if (total_allows(reckoning->model, reckoning->values, total, number)) {
      total_support(total, number, supported);
      any = true;
    }
  }
  return any;
}

static void run(Reckoning *reckoning, Reckoner *reckoner) {
  reckoning->count = reckoning->surcharge = reckoning->way_count = 0;
  reckoning->impossible = false;
  reckoner(reckoning);
}

void offer_reckoning(Scan *scan, Reckoner *reckoner, int side) {
  Reckoning reckoning;
  reckoning.model = scan->model;
  reckoning.values = scan->values;
  reckoning.primitive = scan->primitive;
  reckoning.side = side;
  run(&reckoning, reckoner);
  int difficulty = scan->technique->difficulty + reckoning.surcharge;
  scan->work += 10 + 10 * reckoning.surcharge;
  if (reckoning.impossible) {
    offer_contradiction(scan, difficulty, NOTES(side, reckoning.surcharge));
    return;
  }
  for (int i = 0; i < reckoning.count; i++)
    conclude(scan, reckoning.facts[i].unknown, reckoning.facts[i].values);
  offer(scan, difficulty, NOTES(side, reckoning.surcharge));
}

typedef struct Check {
  Reckoner *reckoner;
  Reckoning *result;
} Check;

/* Forgetting a premise may give the reader a little more to list, but not much. */
static bool still_holds(const Why *why, void *context) {
  enum { MOST_ADDED = 6 };
  const Check *check = context;
  const Reckoning *result = check->result;
  run(check->result, check->reckoner);
  if (result->impossible != !why->conclusion_count ||
      result->surcharge > why->notes[1] + MOST_ADDED)
    return false;
  for (int c = 0; c < why->conclusion_count; c++) {
    Values left = unknown_info(why->model, why->conclusions[c].unknown)->all;
    for (int i = 0; i < result->count; i++)
      left &=
          result->facts[i].unknown == why->conclusions[c].unknown ? result->facts[i].values : left;
    if (left & ~why->conclusions[c].values)
      return false;
  }
  return true;
}

void prove_reckoning(Why *why, Reckoner *reckoner, Reckoning *result) {
  const Primitive *primitive = why->primitive;
  *result = (Reckoning){
      .model = why->model, .values = why->values, .primitive = primitive, .side = why->notes[0]};
  cite(why, primitive);
  premise_needed(why, primitive->scope, primitive->scope_count, still_holds,
                 &(Check){reckoner, result});
  run(result, reckoner);
}

Sorting sort_places(const Tally *tally, const Values *values) {
  Sorting places = {{0}};
  for (int place = 0; place < tally->house->count; place++) {
    Values left = values[tally->counts[place].unknown], counting = tally->counts[place].values;
    places.of[!(left & ~counting) ? COUNTED
              : left & counting   ? UNDECIDED
                                  : SKIPPED] |= value_bit(place);
  }
  return places;
}

Fact side_fact(const Tally *tally, int place, int side) {
  Fact fact = tally->counts[place];
  return side == COUNTED ? fact : (Fact){fact.unknown, ~fact.values};
}

int place_cells(const Tally *tally, Values places, Cell *cells) {
  int count = 0;
  EACH_VALUE(place, places)
    cells[count++] = tally->house->cells[place];
  return count;
}

/* Going up through the digits, each is taken if some cell that can go so low is still without. */
Values lowest_digits(const Values *values, const Cell *cells, int count, Values barred) {
  Values taken = 0, pool = 0;
  int starting[MAX_SIZE + 1] = {0}, waiting = 0;
  for (int i = 0; i < count; i++)
    taken |= is_single(values[cells[i]]) ? values[cells[i]] : 0;
  for (int i = 0; i < count; i++) {
    Values left = values[cells[i]] & ~taken & ~barred;
    pool |= left;
    if (left)
      starting[least_value(left)]++;
  }
  EACH_VALUE(digit, pool) {
    waiting += starting[digit];
    if (waiting) {
      waiting--;
      taken |= value_bit(digit);
    }
  }
  return taken;
}
