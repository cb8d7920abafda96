#include "core/combinations.h"

#include "core/matching.h"

Span sum_bounds(Values pool, int count) {
  Span span = {0, 0};
  for (Values low = pool, high = pool; count > 0 && low; count--) {
    span.least += least_value(low);
    span.most += greatest_value(high);
    low &= low - 1;
    high ^= value_bit(greatest_value(high));
  }
  return span;
}

typedef struct Enumeration {
  Span sums;
  CombinationVisitor *visit;
  void *context;
} Enumeration;

static bool choose(const Enumeration *all, Values pool, int count, Values chosen, int sum) {
  if (count == 1) {
    EACH_VALUE(digit, pool & value_range(all->sums.least - sum, all->sums.most - sum))
      if (!all->visit(chosen | value_bit(digit), sum + digit, all->context))
        return false;
    return true;
  }
  /* The digits after this one are at least the next few above it, and at most the last few. */
  int steps = count * (count - 1) / 2, top = greatest_value(pool);
  int greatest_rest = (count - 1) * (top + 1) - steps;
  for (int digit;
       take_value(&pool, &digit) && pool && sum + count * digit + steps <= all->sums.most;)
    if (sum + digit + greatest_rest >= all->sums.least && digit + count - 1 <= top &&
        !choose(all, pool, count - 1, chosen | value_bit(digit), sum + digit))
      return false;
  return true;
}

bool each_combination(Values pool, int count, Span sums, CombinationVisitor *visit, void *context) {
  if (count == 0)
    return sums.least > 0 || sums.most < 0 || visit(0, 0, context);
  return count < 0 || !pool || choose(&(Enumeration){sums, visit, context}, pool, count, 0, 0);
}

static bool match(Matching *matching, const Values *candidates, int count, Values digits) {
  matching->values = candidates;
  matching->barred = ~digits;
  matching->taken = 0;
  for (int cell = 0; cell < count; cell++)
    if (!matching_add(matching, cell))
      return false;
  return true;
}

bool can_lay_out(const Values *candidates, int count, Values digits) {
  Matching matching;
  return match(&matching, candidates, count, digits);
}

enum { FEW_CELLS = 5 };

/* Hall's theorem: k cells need k digits between them, and with no more they keep those to
 * themselves. */
static inline __attribute__((always_inline)) bool support_few(const Values *candidates, int count,
                                                              Values digits, Values *supported) {
  Values pools[1 << FEW_CELLS] = {0}, barred[FEW_CELLS] = {0};
  int groups = 1 << count;
#pragma GCC unroll 32
  for (int group = 1; group < groups; group++) {
    Values spare = pools[group] =
        pools[group & (group - 1)] | (candidates[least_value((Values)group)] & digits);
#pragma GCC unroll 5
    for (int more = group & (group - 1); more; more &= more - 1)
      spare &= spare - 1;
    if (!spare)
      return false;
    Values kept_inside = spare & (spare - 1) ? 0 : pools[group];
#pragma GCC unroll 5
    for (int cell = 0; cell < count; cell++)
      barred[cell] |= group >> cell & 1 ? 0 : kept_inside;
  }
  for (int cell = 0; cell < count; cell++)
    supported[cell] |= candidates[cell] & digits & ~barred[cell];
  return true;
}

/* A cell can take another's digit if that one's holder can move on, and so on, until the moves
 * reach a spare digit or the one that the cell gave up. */
static bool support_many(const Values *candidates, int count, Values digits, Values *supported) {
  Matching matching;
  if (!match(&matching, candidates, count, digits))
    return false;
  Values reach[MAX_SIZE + 1], spare = digits & ~matching.taken;
  EACH_VALUE(digit, matching.taken)
    reach[digit] = candidates[matching.holder[digit]] & digits;
  EACH_VALUE(via, matching.taken)
    EACH_VALUE(digit, matching.taken)
      reach[digit] |= has_value(reach[digit], via) ? reach[via] : 0;
  EACH_VALUE(own, matching.taken) {
    int cell = matching.holder[own];
    supported[cell] |= candidates[cell] & spare;
    EACH_VALUE(digit, candidates[cell] & matching.taken & ~supported[cell])
      if (reach[digit] & (spare | value_bit(own)))
        supported[cell] |= value_bit(digit);
  }
  return true;
}

bool support_layouts(const Values *candidates, int count, Values digits, Values *supported) {
  switch (count) { /* a constant count lets the compiler unroll the loops */
  case 2:
    return support_few(candidates, 2, digits, supported);
  case 3:
    return support_few(candidates, 3, digits, supported);
  case 4:
    return support_few(candidates, 4, digits, supported);
  case 5:
    return support_few(candidates, 5, digits, supported);
  default:
    return support_many(candidates, count, digits, supported);
  }
}
