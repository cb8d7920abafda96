/* A sandwich clue is the sum of the filling between the two crusts, 1 and 9. The sum allows only
 * some lengths of filling, so a crust needs a place for the other at such a distance. Then, for
 * each pair of places, the filling's cells must be able to make the sum, and the cells outside to
 * take the digits that are left.
 *
 *   33 | [ ] [ ] [ ] [ ] [ ] [ ] [ ] [ ] [ ]      six cells, 3 to 8: the crusts are 7 apart */
#include "core/combinations.h"
#include "lines/narrowing.h"
#include "rules/lines/outside.h"

enum { SANDWICH_LENGTH = 24, SANDWICH_FILLING = 28, MOST_FILLINGS = 8 };

/* The places of the two crusts along the line. */
typedef struct Gap {
  int first, last;
} Gap;

static Values crusts_of(const Model *model) {
  return value_bit(1) | value_bit(model->layout.size);
}

static bool stop(Values digits, int sum, void *context) {
  (void)digits, (void)sum, (void)context;
  return false;
}

static Values filling_lengths(const Outside *sandwich, const Model *model) {
  Values lengths = sandwich->clue ? 0 : value_bit(0), pool = model->digits & ~crusts_of(model);
  Span sum = {sandwich->clue, sandwich->clue};
  for (int length = 1; length <= value_count(pool); length++)
    lengths |= each_combination(pool, length, sum, stop, NULL) ? 0 : value_bit(length);
  return lengths;
}

/* The places that can hold the digit, one bit each. */
static Places places_for(const Primitive *line, const Values *values, int digit) {
  Places places = 0;
  for (int i = 0; i < line->scope_count; i++)
    places |= (values[line->scope[i]] >> digit & 1) << i;
  return places;
}

static Places facing(Places crust, Values lengths) {
  Places places = 0;
  EACH_VALUE(length, lengths)
    places |= crust << (length + 1) | crust >> (length + 1);
  return places;
}

static bool keep_distances(const void *clue, const Model *model, const Values *values,
                           Values *allowed) {
  const Primitive *line = clue;
  Values lengths = filling_lengths(clue, model);
  int size = model->layout.size;
  Places low = places_for(line, values, 1), high = places_for(line, values, size);
  EACH_VALUE(place, value_range(0, size - 1) & ~facing(high, lengths))
    allowed[line->scope[place]] &= ~value_bit(1);
  EACH_VALUE(place, value_range(0, size - 1) & ~facing(low, lengths))
    allowed[line->scope[place]] &= ~value_bit(size);
  return low & facing(high, lengths);
}

static void find_length(Scan *scan) {
  if (((const Outside *)scan->primitive)->rival)
    offer_contradiction(scan, SANDWICH_LENGTH, NO_NOTES);
  else
    offer_narrowed(scan, keep_distances, SANDWICH_LENGTH);
}

static void open_sandwich(Why *why, Narrowing *narrowing) {
  const Outside *sandwich = why->primitive;
  cite(why, sandwich->house);
  premise_narrowed(why, narrowing, &sandwich->base);
  say(why, "In %p, the digits between the %v and the %v add up to %d", sandwich->house, 1,
      why->model->layout.size, sandwich->clue);
}

static void explain_rivals(Why *why, const Outside *sandwich) {
  cite(why, sandwich);
  cite(why, sandwich->rival);
  say(why, "%p has two sandwich clues, %d and %d, but both add up the same cells.", sandwich->house,
      sandwich->rival->clue, sandwich->clue);
}

static void explain_distances(Why *why) {
  Values lengths = filling_lengths(why->primitive, why->model);
  int index = 0;
  open_sandwich(why, keep_distances);
  if (lengths <= value_bit(0)) {
    say(why, lengths ? ", so the two are side by side." : ", which no digits do.");
  } else {
    say(why, ", which takes ");
    EACH_VALUE(length, lengths)
      say(why, "%|%n", index++, value_count(lengths), length);
    say(why, " cell%z.", greatest_value(lengths));
  }
  say_premises(why, " Here ", ".");
  if (why->conclusion_count)
    say_conclusions(why, " Each of the two needs a place for the other at that distance, so ", ".");
  else if (lengths)
    say(why, " No two places are that far apart.");
}

static void explain_length(Why *why) {
  const Outside *sandwich = why->primitive;
  if (sandwich->rival)
    explain_rivals(why, sandwich);
  else
    explain_distances(why);
}

const Technique sandwich_length = {
    .name = "sandwich-length",
    .title = "Sandwich length",
    .difficulty = SANDWICH_LENGTH,
    .use = USE_QUICK,
    .over = &sandwich_primitive,
    .find = find_length,
    .explain = explain_length,
    .lesson =
        {"A sandwich's sum says how far apart its 1 and 9 can be. Neither can stand where the "
         "other has no place at such a distance.",
         "The digits between them differ and lie from 2 to 8, so few cells cannot make a "
         "large sum, nor many cells a small one.",
         "Start with the largest clues, which push the 1 and 9 away from the middle, and with "
         "clues of 0."},
};

/* The fillings that fit one gap. The candidates are of the filling's cells and then of the rest. */
typedef struct Tasting {
  Values pool, candidates[MAX_SIZE], supported[MAX_SIZE];
  Cell cells[MAX_SIZE];
  int length, count, fillings;
  Why *why; /* to say each filling, or NULL */
} Tasting;

static bool taste(Values digits, int sum, void *context) {
  (void)sum;
  Tasting *tasting = context;
  int length = tasting->length, rest = tasting->count - length;
  if (!can_lay_out(tasting->candidates, length, digits) ||
      !support_layouts(tasting->candidates + length, rest, tasting->pool & ~digits,
                       tasting->supported + length))
    return true;
  support_layouts(tasting->candidates, length, digits, tasting->supported);
  if (tasting->why && digits)
    say(tasting->why, tasting->fillings ? " or %+" : " around %+", digits);
  tasting->fillings++;
  return true;
}

static Values facing_crusts(const Model *model, Values other) {
  return (has_value(other, 1) ? value_bit(model->layout.size) : 0) |
         (has_value(other, model->layout.size) ? value_bit(1) : 0);
}

/* Adds to `supported`, by cell, what the gap allows; returns the number of its fillings. */
static int fill_gap(const Outside *sandwich, const Model *model, const Values *values, Gap gap,
                    Values *supported, Why *why) {
  const Cell *line = sandwich->base.scope;
  Cell first = line[gap.first], last = line[gap.last];
  if (!(values[first] & facing_crusts(model, values[last])))
    return 0;
  int size = model->layout.size;
  Tasting tasting = {
      .pool = model->digits & ~crusts_of(model), .length = gap.last - gap.first - 1, .why = why};
  Values inside = 0;
  for (int place = (gap.first + 1) % size; place != gap.first; place = (place + 1) % size) {
    if (place == gap.last)
      continue;
    Values own = values[line[place]] & tasting.pool;
    if (!own)
      return 0;
    inside |= tasting.count < tasting.length ? own : 0;
    tasting.cells[tasting.count] = line[place];
    tasting.candidates[tasting.count++] = own;
  }
  if (tasting.length)
    each_combination(inside, tasting.length, (Span){sandwich->clue, sandwich->clue}, taste,
                     &tasting);
  else
    taste(0, 0, &tasting);
  for (int i = 0; i < tasting.count && tasting.fillings; i++)
    supported[tasting.cells[i]] |= tasting.supported[i];
  supported[first] |= tasting.fillings ? facing_crusts(model, values[last]) : 0;
  supported[last] |= tasting.fillings ? facing_crusts(model, values[first]) : 0;
  return tasting.fillings;
}

typedef struct Menu {
  Gap gaps[MOST_FILLINGS];
  int gap_count, fillings;
} Menu;

/* Gives up, and rules out nothing, where there is more than a reader would list. */
static Menu list_gaps(const Outside *sandwich, const Model *model, const Values *values,
                      Values *allowed) {
  const Primitive *line = &sandwich->base;
  Values supported[MAX_DIGIT_CELLS];
  Menu menu = {.gap_count = 0};
  for (int i = 0; i < line->scope_count; i++)
    supported[line->scope[i]] = 0;
  EACH_VALUE(length, filling_lengths(sandwich, model))
    for (Gap gap = {0, length + 1}; gap.last < line->scope_count; gap.first++, gap.last++) {
      int fillings = fill_gap(sandwich, model, values, gap, supported, NULL);
      menu.fillings += fillings;
      if (menu.fillings > MOST_FILLINGS)
        return menu;
      if (fillings)
        menu.gaps[menu.gap_count++] = gap;
    }
  for (int i = 0; i < line->scope_count; i++)
    allowed[line->scope[i]] = supported[line->scope[i]];
  return menu;
}

static bool keep_fillings(const void *clue, const Model *model, const Values *values,
                          Values *allowed) {
  return list_gaps(clue, model, values, allowed).fillings;
}

static void find_filling(Scan *scan) {
  Values allowed[MAX_DIGIT_CELLS];
  allow_all(scan->primitive, scan->model, allowed);
  Menu menu = list_gaps(scan->primitive, scan->model, scan->values, allowed);
  scan->work += 50 + 20 * menu.fillings;
  offer_allowed(scan, menu.fillings, allowed,
                SANDWICH_FILLING + menu.gap_count + 2 * menu.fillings);
}

static void explain_filling(Why *why) {
  const Outside *sandwich = why->primitive;
  const Cell *line = sandwich->base.scope;
  Values unused[MAX_DIGIT_CELLS] = {0};
  open_sandwich(why, keep_fillings);
  if (!why->wording)
    return;
  say(why, ".");
  say_premises(why, " Here ", ".");
  Menu menu = list_gaps(sandwich, why->model, why->values, unused);
  for (int i = 0; i < menu.gap_count; i++) {
    Gap gap = menu.gaps[i];
    say(why, i ? "; or in %c and %c" : " The pair can only be in %c and %c", line[gap.first],
        line[gap.last]);
    fill_gap(sandwich, why->model, why->values, gap, unused, why);
    say(why, "%s", i + 1 == menu.gap_count ? "." : "");
  }
  say_upshot(why, "No two places for them have such a filling between them.");
}

const Technique sandwich_filling = {
    .name = "sandwich-filling",
    .title = "Sandwich filling",
    .difficulty = SANDWICH_FILLING,
    .use = USE_QUICK,
    .over = &sandwich_primitive,
    .find = find_filling,
    .explain = explain_filling,
    .lesson = {"List the places left for a sandwich's 1 and 9, with the digits that could lie "
               "between them. A cell keeps only what it has in one of those ways.",
               "The cells between are a cage with the clue as its sum, and the cells outside take "
               "the digits that are left.",
               "Wait until one of the two is placed, or nearly so, then count off the filling to "
               "either side of it."},
};
