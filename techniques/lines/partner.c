/* A dot, a sign or a line ties two cells together. Each digit of the one allows only some digits in
 * the other, which loses those that no candidate of the first allows.
 *
 *   [2 5] o [1 3 4 6 9]      across a white dot, 9 has no partner
 *
 * Where the two cells see each other, a digit is not its own partner: so 5 is never on an X. */
#include "lines/narrowing.h"
#include "lines/pointing.h"
#include "rules/lines/tie.h"

enum { KNOWN_HUB = 14, OPEN_HUB = 16, SOME_HUB = 18, PAIR_DIGIT = 30 };

static Values partners(const Tie *tie, int digit, bool differ) {
  return tie->relation->allowed[digit] & ~(differ ? value_bit(digit) : 0);
}

static bool differs(const Model *model, const Tie *tie, Cell other) {
  return cells_has(&model->sees[tie->hub], other);
}

static void find(Scan *scan) {
  const Tie *tie = scan->primitive;
  Values hub = scan->values[tie->hub], allowed[2] = {0};
  EACH_VALUE(digit, hub) {
    allowed[false] |= partners(tie, digit, false);
    allowed[true] |= partners(tie, digit, true);
  }
  for (int i = 0; i < tie->count; i++)
    conclude(scan, tie->others[i], allowed[differs(scan->model, tie, tie->others[i])]);
  if (!scan->pending.count)
    return;
  int listed = smaller(value_count(hub), value_count(scan->model->digits & ~hub));
  offer(scan, is_single(hub) ? KNOWN_HUB : listed ? SOME_HUB + 2 * listed : OPEN_HUB, NO_NOTES);
}

/* The hub's digits that lead to the fact. */
static Values leading_to(const Why *why, Fact fact, bool differ) {
  Values leading = 0;
  EACH_VALUE(digit, why->model->digits)
    if (!(partners(why->primitive, digit, differ) & ~fact.values))
      leading |= value_bit(digit);
  return leading;
}

static void explain(Why *why) {
  const Tie *tie = why->primitive;
  Values hub = why->model->digits;
  CellSet others = {{0}};
  bool any_differ = false;
  cite(why, tie);
  for (int i = 0; i < why->conclusion_count; i++) {
    Fact fact = why->conclusions[i];
    bool differ = why->values[tie->hub] & ~leading_to(why, fact, false);
    if (differ)
      cite_link(why, tie->hub, fact.unknown);
    any_differ |= differ;
    hub &= leading_to(why, fact, differ);
    cells_add(&others, fact.unknown);
  }
  premise(why, tie->hub, hub);
  mark_cell(why, MARK_FOCUS, tie->hub);
  say(why, tie->relation->is_ban ? "By %p, %c %s %k" : "By %p, %c %s %K", tie, tie->hub,
      tie->relation->claim, &others);
  if (any_differ)
    say(why, ", and it cannot be the same as %?{that cell|those it sees}", why->conclusion_count);
  if (hub == why->model->digits)
    say(why, ". Whatever %c is, ", tie->hub);
  else
    say(why, ". As %f, ", (Fact){tie->hub, hub});
  say_conclusions(why, "", ".");
}

const Technique partner = {
    .name = "partner",
    .title = "Partner digits",
    .difficulty = KNOWN_HUB,
    .use = USE_QUICK,
    .over = &tie_primitive,
    .find = find,
    .explain = explain,
    .lesson =
        {"Where a dot, a sign or a line ties two cells together, a digit stays in one of them "
         "only while the other has a candidate that goes with it.",
         "The other cell will hold one of its candidates, and the clue must hold for the two.",
         "Each time such a cell loses a candidate, look at the cell that it is tied to. Some "
         "digits never have a partner: 5, 7 and 9 on a black dot, or 5 on an X."},
};

/* The digits that are in every pair that the two cells can hold. */
static Values in_every_pair(const Tie *tie, Cell other, const Values *values, bool differ) {
  Values common = values[tie->hub] | values[other];
  for (Values rest = values[tie->hub]; rest && common; rest &= rest - 1) {
    Values with = partners(tie, least_value(rest), differ) & values[other];
    if (with)
      common &= value_bit(least_value(rest)) | (is_single(with) ? with : 0);
  }
  return common;
}

static void find_common(Scan *scan) {
  const Tie *tie = scan->primitive;
  if (is_single(scan->values[tie->hub]))
    return;
  for (int i = 0; i < tie->count; i++) {
    Cell other = tie->others[i];
    Values common = in_every_pair(tie, other, scan->values, differs(scan->model, tie, other));
    EACH_VALUE(digit, common & scan->values[tie->hub] & scan->values[other]) {
      conclude_gone(scan, pointed_at(scan, cells_of((Cell[]){tie->hub, other}, 2), digit), digit);
      offer(scan, PAIR_DIGIT, NOTES(other, digit));
    }
  }
}

static bool is_needed(const Why *why, void *differ) {
  const Tie *tie = why->primitive;
  Values without = ~value_bit(why->notes[1]);
  EACH_VALUE(digit, why->values[tie->hub] & without)
    if (partners(tie, digit, *(bool *)differ) & why->values[why->notes[0]] & without)
      return false;
  return true;
}

static void explain_common(Why *why) {
  const Tie *tie = why->primitive;
  const Cell pair[] = {tie->hub, why->notes[0]};
  bool differ = !is_needed(why, &(bool){false});
  cite(why, tie);
  if (differ)
    cite_link(why, pair[0], pair[1]);
  premise_needed(why, pair, 2, is_needed, &differ);
  say(why, "By %p, %c %s %c%s.", tie, pair[0], tie->relation->claim, pair[1],
      differ ? ", and they differ" : "");
  bool said = say_premises(why, " As ", ",");
  say(why, " %s pair that fits has %a in it.", said ? "every" : "Every", why->notes[1]);
  explain_pointing(why, cells_of(pair, 2), why->notes[1]);
}

const Technique pair_digit = {
    .name = "pair-digit",
    .title = "Digit that a pair needs",
    .difficulty = PAIR_DIGIT,
    .use = USE_QUICK,
    .over = &tie_primitive,
    .find = find_common,
    .explain = explain_common,
    .lesson =
        {"If every pair of digits that fits two tied cells uses one digit, no cell that sees "
         "both can hold it.",
         "Such a cell would take the digit from both, and no pair would be left.",
         "Look for dots with three candidates left: 1, 2 and 4 on a black dot need the 2, and "
         "5, 6 and 7 on a white dot need the 6."},
};
