#include "core/combinations.h"

int digit_sum(Values digits) {
  int sum = 0;
  EACH_VALUE(digit, digits)
    sum += digit;
  return sum;
}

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
  int digits[MAX_SIZE + 1];
  int below[MAX_SIZE + 2]; /* below[i] is the sum of the first i digits */
  int digit_count;
  Span sums;
  CombinationVisitor *visit;
  void *context;
} Enumeration;

static bool choose(const Enumeration *all, int from, int count, Values chosen, int sum) {
  if (count == 0)
    return sum < all->sums.least || sum > all->sums.most || all->visit(chosen, sum, all->context);
  int top = all->digit_count;
  int greatest_rest = all->below[top] - all->below[top - count + 1];
  for (int i = from; i + count <= top; i++) {
    if (sum + all->below[i + count] - all->below[i] > all->sums.most)
      break;
    int with = sum + all->digits[i];
    if (with + greatest_rest >= all->sums.least &&
        !choose(all, i + 1, count - 1, chosen | value_bit(all->digits[i]), with))
      return false;
  }
  return true;
}

bool each_combination(Values pool, int count, Span sums, CombinationVisitor *visit, void *context) {
  Enumeration all = {.sums = sums, .visit = visit, .context = context};
  EACH_VALUE(digit, pool) {
    all.below[all.digit_count + 1] = all.below[all.digit_count] + digit;
    all.digits[all.digit_count++] = digit;
  }
  return count < 0 || count > all.digit_count || choose(&all, 0, count, 0, 0);
}

typedef struct Matching {
  const Values *candidates;
  Values digits, taken;
  int holder[MAX_SIZE + 1]; /* by digit: the cell that has it */
} Matching;

/* Gives the cell a digit, moving others along if need be. */
static bool seat(Matching *matching, int cell, Values *tried) {
  Values open = matching->candidates[cell] & matching->digits & ~*tried;
  Values spare = open & ~matching->taken;
  *tried |= open;
  EACH_VALUE(digit, spare ? spare : open) {
    if (spare || seat(matching, matching->holder[digit], tried)) {
      matching->holder[digit] = cell;
      matching->taken |= value_bit(digit);
      return true;
    }
  }
  return false;
}

static bool match(Matching *matching, const Values *candidates, int count, Values digits) {
  matching->candidates = candidates;
  matching->digits = digits;
  matching->taken = 0;
  for (int cell = 0; cell < count; cell++) {
    Values tried = 0;
    if (!seat(matching, cell, &tried))
      return false;
  }
  return true;
}

bool can_lay_out(const Values *candidates, int count, Values digits) {
  Matching matching;
  return match(&matching, candidates, count, digits);
}

/* A cell can take another's digit if that one's holder can move on, and so on, until the moves
 * reach a spare digit or the one that the cell gave up. */
bool support_layouts(const Values *candidates, int count, Values digits, Values *supported) {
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
