#include "rules/lines/ends.h"

#include "core/prose.h"
#include "rules/lines/lines.h"
#include "rules/puzzle.h"

const PrimitiveKind ends_primitive = {.name = "ends"};

static bool is_lockout(const Rule *rule) {
  return rule->type == &lockout_rule;
}

static bool read(Rule *rule, const struct cJSON *json, const Puzzle *puzzle, HenceError *error) {
  if (is_lockout(rule) && !rule->value)
    rule->value = puzzle->layout.size / 2;
  return read_two_or_more(rule, json, puzzle, error);
}

static void describe(const Rule *rule, const Model *model, Text *text) {
  if (is_lockout(rule))
    prose(text, model,
          "The diamonds at the ends of a lockout line differ by at least %d, and each digit on the "
          "line is either below both or above both.",
          rule->value);
  else
    prose(text, model,
          "The digits on a between line (grey) lie strictly between those in its two circles.");
}

static void draw(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  if (is_lockout(rule))
    draw_ended_line(rule, sketch, INK_BLUE, SHAPE_DIAMOND);
  else
    draw_ended_line(rule, sketch, INK_GREY, SHAPE_DISC);
}

static bool check(const Rule *rule, const Model *model, const Values *values) {
  (void)model;
  int first = digit_in(values, rule->cells[0]);
  int last = digit_in(values, rule->cells[rule->cell_count - 1]);
  int low = smaller(first, last), high = larger(first, last);
  for (int i = 1; i < rule->cell_count - 1; i++) {
    int digit = digit_in(values, rule->cells[i]);
    if (is_lockout(rule) ? digit >= low && digit <= high : digit <= low || digit >= high)
      return false;
  }
  return high - low >= rule->value;
}

static void lower(const Rule *rule, Model *model) {
  Cell scope[2 + MAX_DIGIT_CELLS] = {rule->cells[0], rule->cells[rule->cell_count - 1]};
  int count = 2 + cells_list(cells_of(rule->cells + 1, rule->cell_count - 2), scope + 2);
  model->name = phrase(model, "the %s from %c to %c", rule->type->noun, scope[0], scope[1]);
  Ends *ends = model_add(model, &ends_primitive, sizeof *ends, scope, count);
  *ends = (Ends){ends->base, is_lockout(rule), rule->value};
}

#define ENDS                                                                                       \
  .revisits = true, .read = read, .describe = describe, .draw = draw, .check = check, .lower = lower

const RuleType between_rule = {LINE_RULE("between", "between line"), ENDS};
const RuleType lockout_rule = {LINE_RULE("lockout", "lockout line"), ENDS, .optional = KEY_VALUE};
