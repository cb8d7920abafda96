/* A skyscraper clue counts the digits that are greater than all before them. Walk in from the clue,
 * keeping for each height of the tallest so far the counts that the candidates allow, and likewise
 * walk back from the far end. A candidate stays if the two walks can make the clue through it.
 *
 *   4 | [ ] [ ] [ ] [ ] ...      the first is at most 6, the second at most 7, the third at most 8
 */
#include "lines/narrowing.h"
#include "rules/lines/outside.h"

enum { SKYSCRAPER_ROOM = 20, SKYSCRAPER_COUNT = 38 };

static void find_room(Scan *scan) {
  const Outside *clue = scan->primitive;
  int size = scan->model->layout.size;
  if (clue->clue == 1)
    conclude(scan, clue->base.scope[0], value_bit(size));
  for (int i = 0; i < smaller(clue->clue - 1, size); i++)
    conclude(scan, clue->base.scope[i], value_range(1, size - clue->clue + 1 + i));
  offer(scan, SKYSCRAPER_ROOM, NO_NOTES);
}

static void explain_room(Why *why) {
  const Outside *clue = why->primitive;
  cite(why, clue);
  if (clue->clue == 1) {
    cite(why, clue->house);
    say(why, "%p sees just one digit, so the greatest comes first.", clue);
  } else {
    int size = why->model->layout.size, higher = clue->clue - 1;
    say(why,
        "%p sees %n digits. The first needs %n higher one%z behind it, so it is at most %d − %d = "
        "%d.",
        clue, clue->clue, higher, higher, size, higher, size - higher);
    if (why->conclusion_count > 1 || why->conclusions[0].unknown != clue->base.scope[0])
      say(why, " That limit rises by one with each cell further in.");
  }
  say_conclusions(why, " So ", ".");
}

const Technique skyscraper_room = {
    .name = "skyline-room",
    .title = "Room for a skyline",
    .difficulty = SKYSCRAPER_ROOM,
    .use = USE_QUICK,
    .over = &skyscraper_primitive,
    .find = find_room,
    .explain = explain_room,
    .lesson = {"A large skyscraper clue keeps high digits away from it, and a clue of 1 has the "
               "greatest digit beside it.",
               "Up to a cell, at most every cell is seen; beyond it, only higher digits are.",
               "Treat the first cells like a loose thermometer: with nine digits and a clue of 4, "
               "they are at most 6, 7 and 8."},
};

/* By the number of cells passed and the tallest among them: the counts, one bit each. */
typedef struct Walks {
  Values seen[MAX_SIZE + 1][MAX_SIZE + 1];    /* among those cells */
  Values to_come[MAX_SIZE + 1][MAX_SIZE + 1]; /* beyond them */
} Walks;

/* The digits differ, so the tallest of the first n cells is at least n. */
static void walk_both_ways(const Primitive *line, const Values *values, Walks *walks) {
  int size = line->scope_count;
  *walks = (Walks){.seen[0][0] = value_bit(0)};
  walks->to_come[size][size] = value_bit(0);
  for (int i = 0; i < size; i++) {
    Values digits = values[line->scope[i]], lower = walks->seen[i][i];
    for (int tallest = i + 1; tallest <= size; tallest++) {
      Values hidden = digits & (value_bit(tallest) - 1) ? walks->seen[i][tallest] : 0;
      walks->seen[i + 1][tallest] = hidden | (has_value(digits, tallest) ? lower << 1 : 0);
      lower |= walks->seen[i][tallest];
    }
  }
  for (int i = size - 1; i >= 0; i--) {
    Values digits = values[line->scope[i]], higher = 0;
    for (int tallest = size; tallest >= i; tallest--) {
      Values next = walks->to_come[i + 1][tallest];
      walks->to_come[i][tallest] = higher << 1 | (digits & (value_bit(tallest) - 1) ? next : 0);
      higher |= has_value(digits, tallest) ? next : 0;
    }
  }
}

/* The counts of the whole line with this digit at this place. */
static Values counts_through(const Walks *walks, int size, int place, int digit) {
  Values counts = 0;
  for (int tallest = place; tallest <= size; tallest++)
    EACH_VALUE(before, tallest == digit ? 0 : walks->seen[place][tallest])
      counts |= walks->to_come[place + 1][larger(tallest, digit)] << (before + (digit > tallest));
  return counts;
}

static void find_count(Scan *scan) {
  const Outside *clue = scan->primitive;
  int size = clue->base.scope_count;
  Walks walks;
  walk_both_ways(&clue->base, scan->values, &walks);
  scan->work += 100;
  if (!has_value(walks.to_come[0][0], clue->clue)) {
    offer_contradiction(scan, SKYSCRAPER_COUNT, NOTES(-1));
    return;
  }
  for (int place = 0; place < size; place++) {
    Cell cell = clue->base.scope[place];
    EACH_VALUE(digit, is_single(scan->values[cell]) ? 0 : scan->values[cell])
      if (!has_value(counts_through(&walks, size, place, digit), clue->clue))
        conclude_not(scan, cell, value_bit(digit));
    offer(scan, SKYSCRAPER_COUNT + place, NOTES(place));
  }
}

static Values denied_digits(const Why *why) {
  return why->model->digits & ~why->conclusions[0].values;
}

/* The counts that the premises allow, if the conclusion is denied. */
static Values counts_denied(const Why *why) {
  const Primitive *line = why->primitive;
  Walks walks;
  walk_both_ways(line, why->values, &walks);
  if (!why->conclusion_count)
    return walks.to_come[0][0];
  Values counts = 0;
  EACH_VALUE(digit, denied_digits(why))
    counts |= counts_through(&walks, line->scope_count, why->notes[0], digit);
  return counts;
}

static bool misses_clue(const Why *why, void *context) {
  (void)context;
  return !has_value(counts_denied(why), ((const Outside *)why->primitive)->clue);
}

static void explain_count(Why *why) {
  const Outside *clue = why->primitive;
  cite(why, clue);
  cite(why, clue->house);
  premise_needed(why, clue->base.scope, clue->base.scope_count, misses_clue, NULL);
  say(why, "%p sees %n digit%z.", clue, clue->clue, clue->clue);
  say_premises(why, " Here ", ".");
  if (why->conclusion_count)
    say(why, " With %w in %c, ", denied_digits(why), why->conclusions[0].unknown);
  else
    say(why, " But ");
  Values counts = counts_denied(why), fewer = counts & value_range(0, clue->clue);
  if (!counts)
    say(why, "the line could not be filled.");
  else if (fewer == counts)
    say(why, "it would see %n at most.", greatest_value(counts));
  else
    say(why, "it would see %sat least %n.", fewer ? "fewer than that, or " : "",
        least_value(counts & ~fewer));
  if (why->conclusion_count)
    say_conclusions(why, " So ", ".");
}

const Technique skyscraper_count = {
    .name = "skyline-count",
    .title = "Counting a skyline",
    .difficulty = SKYSCRAPER_COUNT,
    .use = USE_QUICK,
    .over = &skyscraper_primitive,
    .find = find_count,
    .explain = explain_count,
    .lesson = {"Try a digit in a cell, and count the fewest and the most digits that a skyscraper "
               "clue could then see. If the clue is out of reach, the digit goes.",
               "The other cells will hold some of their candidates, so the count must be among "
               "those that the candidates allow.",
               "Look at the first cell and at the places for the greatest digit, behind which "
               "nothing is seen."},
};
