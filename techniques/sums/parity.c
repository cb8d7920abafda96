/* Parity. If it is known of all cells of a sum but one whether they add something odd or even, the
 * total tells the same of the last. A cell that counts twice is even whatever it holds. */
#include "sums/parity.h"

#include "sums/words.h"

enum { PARITY = 27 };

#define ODD_DIGITS ((Values)0xAAAAAAAAAAAAAAAAU)

bool keep_by_parity(const Rest *rest, Values *kept) {
  int odd = rest->targets.span.least & 1, last = -1;
  for (int i = 0; i < rest->count; i++) {
    kept[i] = ~(Values)0;
    if (rest->weights[i] % 2 == 0 || !(rest->candidates[i] & ODD_DIGITS))
      continue;
    if (!(rest->candidates[i] & ~ODD_DIGITS))
      odd ^= 1;
    else if (last >= 0)
      return false;
    else
      last = i;
  }
  if (last >= 0)
    kept[last] = odd ? ODD_DIGITS : ~ODD_DIGITS;
  else if (odd)
    kept[0] = 0;
  return totals_exact(rest->targets);
}

static void find(Scan *scan) {
  Rest rest;
  Values kept[MAX_OPEN];
  if (rest_found(&rest, scan, 3, MAX_OPEN) && keep_by_parity(&rest, kept))
    offer_kept(scan, &rest, kept, smaller(PARITY + rest.count - 3, 44), NO_NOTES);
}

static bool holds(const Why *why, const Rest *rest, const void *context) {
  (void)context;
  Values kept[MAX_OPEN];
  return keep_by_parity(rest, kept) && kept_proves(why, rest, kept);
}

static void explain(Why *why) {
  Rest rest;
  rest_explained(&rest, why);
  rest_prove(why, &rest, holds, NULL);
  say_rest(why, &rest, MARK_FOCUS);
  say(why, ".");
  for (int i = 0, said = 0; i < rest.count; i++) {
    if (why->conclusion_count && why->conclusions[0].unknown == rest.cells[i])
      continue;
    say(why, said++ ? ", " : " Here ");
    if (rest.weights[i] % 2 == 0)
      say(why, "%c counts an even number of times", rest.cells[i]);
    else
      say(why, "%c is %s", rest.cells[i], rest.candidates[i] & ODD_DIGITS ? "odd" : "even");
  }
  const char *total = rest.targets.span.least & 1 ? "odd" : "even";
  if (why->conclusion_count)
    say(why, ". For the total to be %s, %c must be %s.", total, why->conclusions[0].unknown,
        why->conclusions[0].values & ODD_DIGITS ? "odd" : "even");
  else
    say(why, ", so the total cannot be %s.", total);
}

const Technique sum_parity = {
    .name = "sum-parity",
    .title = "Parity of a sum",
    .difficulty = PARITY,
    .use = USE_THOROUGH,
    .over = &sum_primitive,
    .find = find,
    .explain = explain,
    .lesson = {
        "If all cells of a sum but one are known to be odd or even, the total tells which "
        "the last one is.",
        "A sum is odd just if an odd number of its terms are.",
        "Look for cells with only odd or only even candidates, and for arrows inside a house: "
        "an arrow with its circle is always even."}};
