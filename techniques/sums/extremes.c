#include "sums/extremes.h"

#include "core/combinations.h"
#include "sums/ways.h"

static Values largest_group(const Rest *rest, Values left) {
  Values best = 0;
  EACH_VALUE(first, left) {
    Values group = value_bit(first), joinable = rest->differs[first] & left;
    if (value_count(joinable) < value_count(best))
      continue;
    EACH_VALUE(other, joinable)
      if (rest->weights[other] == rest->weights[first] && !(group & ~rest->differs[other]))
        group |= value_bit(other);
    if (group == left)
      return group;
    best = value_count(group) > value_count(best) ? group : best;
  }
  return best;
}

void group_cells(const Rest *rest, Groups *groups) {
  groups->count = 0;
  for (Values left = value_bit(rest->count) - 1; left; left ^= groups->members[groups->count++])
    groups->members[groups->count] = largest_group(rest, left);
}

/* Each cell takes the nearest digit to its own extreme that is still free and that one of them can
 * hold. */
static Values pulling_digits(const Rest *rest, Values members, Side side) {
  Values pool = 0, taken = 0;
  EACH_VALUE(i, members)
    pool |= rest->candidates[i];
  bool low = rest->weights[least_value(members)] * side > 0;
  EACH_VALUE(i, members) {
    Values own = rest->candidates[i];
    Values open = pool & ~taken & (low ? own | -own : value_range(0, greatest_value(own)));
    /* If none is left the cells cannot be filled at all, and any bound is true. */
    if (open)
      taken |= low ? open & -open : value_bit(greatest_value(open));
  }
  return taken;
}

int extreme_share(const Rest *rest, Values members, Side side) {
  if (!members)
    return 0;
  if (!(members & (members - 1))) {
    int cell = least_value(members), weight = rest->weights[cell];
    return weight * (weight * side > 0 ? least_value : greatest_value)(rest->candidates[cell]);
  }
  return rest->weights[least_value(members)] * digit_sum(pulling_digits(rest, members, side));
}

int rest_extreme(const Rest *rest, const Groups *groups, Side side) {
  int total = 0;
  for (int g = 0; g < groups->count; g++)
    total += extreme_share(rest, groups->members[g], side);
  return total;
}

static Totals open_span(const Rest *rest) {
  Groups groups;
  group_cells(rest, &groups);
  return (Totals){{rest_extreme(rest, &groups, LEAST), rest_extreme(rest, &groups, GREATEST)}, 0};
}

static Totals with_settled(const Rest *rest, Totals open) {
  return totals_plus(rest->sign < 0 ? totals_negated(open) : open, rest->settled);
}

Totals rest_span(const Rest *rest) {
  return with_settled(rest, open_span(rest));
}

typedef struct Reach {
  const Rest *rest;
  Values chosen[MAX_TRIED];
  Values bits;
  int base;
} Reach;

static bool reach_set(Values digits, int sum, void *context) {
  Reach *reach = context;
  if (!has_value(reach->bits, sum - reach->base) &&
      can_lay_out(reach->rest->candidates, reach->rest->count, digits))
    reach->bits |= value_bit(sum - reach->base);
  return true;
}

/* `partial` counts from the base. */
static void reach_from(Reach *reach, int cell, int partial) {
  const Rest *rest = reach->rest;
  Values digits = rest->candidates[cell];
  EACH_VALUE(earlier, rest->differs[cell] & (value_bit(cell) - 1))
    digits &= ~reach->chosen[earlier];
  bool is_last = cell + 1 == rest->count;
  if (is_last && rest->weights[cell] == 1 && partial > -64 && partial < 64) {
    reach->bits |= partial >= 0 ? digits << partial : digits >> -partial;
    return;
  }
  EACH_VALUE(digit, digits) {
    int with = partial + rest->weights[cell] * digit;
    reach->chosen[cell] = value_bit(digit);
    if (is_last)
      reach->bits |= value_range(with, with);
    else
      reach_from(reach, cell + 1, with);
  }
}

enum { MOST_DIGITS_TO_COMBINE = 9 };

Totals rest_reach(const Rest *rest) {
  Totals span = open_span(rest);
  Reach reach = {.rest = rest, .base = span.span.least};
  if (!rest->count || span.span.most - span.span.least > 63)
    return with_settled(rest, span);
  if (rest->count <= MAX_TRIED)
    reach_from(&reach, 0, -reach.base);
  else if (rest_is_cage(rest) && value_count(rest_pool(rest)) <= MOST_DIGITS_TO_COMBINE)
    each_combination(rest_pool(rest), rest->count, span.span, reach_set, &reach);
  else
    return with_settled(rest, span);
  return with_settled(rest, totals_from_bits(reach.base, reach.bits));
}

static void say_extreme(Why *why, const Rest *rest, Values members, Side side, bool just_named) {
  CellSet cells = {{0}};
  EACH_VALUE(i, members)
    cells_add(&cells, rest->cells[i]);
  Values digits = pulling_digits(rest, members, side);
  const char *bound = rest->weights[least_value(members)] * side > 0 ? "least" : "most";
  if (is_single(members))
    say(why, "%K is at %s %+", &cells, bound, digits);
  else if (just_named)
    say(why, "They make at %s %+ = %d", bound, digits, digit_sum(digits));
  else
    say(why, "%K make at %s %+ = %d", &cells, bound, digits, digit_sum(digits));
}

void say_extremes(Why *why, const Rest *rest, Side side, int without, bool after_links) {
  Link links[MAX_LINKS];
  Values named = after_links && rest_links(rest, why->model, links) == 1 ? links[0].members : 0;
  Groups all, said = {0};
  group_cells(rest, &all);
  for (int g = 0; g < all.count; g++)
    if ((said.members[said.count] = all.members[g] & ~value_range(without, without)))
      said.count++;
  for (int g = 0; g < said.count; g++) {
    say(why, "%,&", g, said.count);
    say_extreme(why, rest, said.members[g], side, !g && said.members[g] == named);
  }
}
