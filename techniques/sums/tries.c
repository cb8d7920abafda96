/* Trying digits in the few open cells of a sum. The last two cells are settled against each other
 * all at once: with the digits of one mirrored, a shift lines each digit up with its partner. */
#include "sums/ways.h"

#include <stdlib.h>

enum { MIRROR = 31 }; /* in a mirrored set, digit d is bit MIRROR - d */

typedef struct Digits {
  Values plain, mirrored;
} Digits;

typedef struct Tries {
  const Rest *rest;
  Ways *ways;
  bool pairs_off; /* the total is one number, and the last two cells count once each */
  Totals negated;
  Span after[MAX_TRIED]; /* what the cells after this one can come to */
} Tries;

static Values mirrored(Values digits) {
  uint32_t bits = __builtin_bswap32((uint32_t)digits);
  bits = (bits & 0xF0F0F0F0U) >> 4 | (bits & 0x0F0F0F0FU) << 4;
  bits = (bits & 0xCCCCCCCCU) >> 2 | (bits & 0x33333333U) << 2;
  return (bits & 0xAAAAAAAAU) >> 1 | (bits & 0x55555555U) << 1;
}

/* `free` has the digits that are left to each cell from this one on. */
static inline bool try_pair(const Tries *tries, int cell, int partial, Values used,
                            const Digits *free) {
  const Rest *rest = tries->rest;
  int left = (rest->targets.span.least - partial) * rest->weights[cell];
  bool alike = rest->weights[cell] == rest->weights[cell + 1];
  Digits x = free[cell], y = free[cell + 1];
  Values xs = x.plain & (alike ? shifted(y.mirrored, left - MIRROR) : shifted(y.plain, left));
  Values ys = y.plain & (alike ? shifted(x.mirrored, left - MIRROR) : shifted(x.plain, -left));
  if (has_value(rest->differs[cell], cell + 1)) {
    Values equal = !alike ? (left ? 0 : xs) : left % 2 ? 0 : value_bit(left / 2);
    xs &= ~equal;
    ys &= ~equal;
  }
  if (!xs)
    return false;
  tries->ways->kept[cell] |= xs;
  tries->ways->kept[cell + 1] |= ys;
  for (int digit; tries->ways->needed & ~used && take_value(&xs, &digit);)
    tries->ways->needed &= used | value_bit(digit) | value_bit(alike ? left - digit : digit - left);
  return true;
}

static bool try_last(const Tries *tries, int cell, int partial, Values used, Values digits) {
  const Rest *rest = tries->rest;
  int weight = rest->weights[cell];
  if (abs(weight) == 1)
    digits &=
        weight > 0 ? totals_bits(rest->targets, partial) : totals_bits(tries->negated, -partial);
  else
    EACH_VALUE(digit, digits)
      digits ^= totals_has(rest->targets, partial + weight * digit) ? 0 : value_bit(digit);
  if (!digits)
    return false;
  tries->ways->kept[cell] |= digits;
  tries->ways->needed &= used | (is_single(digits) ? digits : 0);
  return true;
}

static bool try_from(const Tries *tries, int cell, int partial, Values used, const Digits *free) {
  const Rest *rest = tries->rest;
  Values good = 0;
  EACH_VALUE(digit, free[cell].plain) {
    int with = partial + rest->weights[cell] * digit;
    if (with + tries->after[cell].least > rest->targets.span.most ||
        with + tries->after[cell].most < rest->targets.span.least)
      continue;
    Digits next[MAX_TRIED];
    for (int i = cell + 1; i < rest->count; i++) {
      Values barred = rest->differs[cell] >> i & 1;
      next[i] = (Digits){free[i].plain & ~(barred << digit),
                         free[i].mirrored & ~(barred << (MIRROR - digit))};
    }
    Values more = used | value_bit(digit);
    int after = rest->count - cell - 1;
    bool fits = after == 2 && tries->pairs_off ? try_pair(tries, cell + 1, with, more, next)
                : after == 1 ? try_last(tries, cell + 1, with, more, next[cell + 1].plain)
                             : try_from(tries, cell + 1, with, more, next);
    good |= fits ? value_bit(digit) : 0;
  }
  tries->ways->kept[cell] |= good;
  return good;
}

void try_digits(const Rest *rest, Ways *ways) {
  int last = rest->count - 1;
  Tries tries = {.rest = rest, .ways = ways};
  Digits free[MAX_TRIED] = {{0, 0}};
  clear_support(rest, ways);
  ways->count = 0;
  tries.pairs_off = last > 0 && totals_exact(rest->targets) &&
                    abs(rest->weights[last] * rest->weights[last - 1]) == 1;
  if (rest->weights[last] == -1 && !tries.pairs_off)
    tries.negated = totals_negated(rest->targets);
  for (int i = 0; i <= last; i++)
    free[i] = (Digits){rest->candidates[i], mirrored(rest->candidates[i])};
  if (last == 1 && tries.pairs_off) {
    try_pair(&tries, 0, 0, 0, free);
    return;
  }
  for (int i = last; i > 0; i--) {
    int low = rest->weights[i] * least_value(rest->candidates[i]);
    int high = rest->weights[i] * greatest_value(rest->candidates[i]);
    tries.after[i - 1] =
        (Span){tries.after[i].least + smaller(low, high), tries.after[i].most + larger(low, high)};
  }
  if (last == 0)
    try_last(&tries, 0, 0, 0, free[0].plain);
  else
    try_from(&tries, 0, 0, 0, free);
}
