/* Entropic and modular lines. */
#include "rules/lines/cycle.h"

#include "core/prose.h"
#include "rules/lines/lines.h"

const PrimitiveKind cycle_primitive = {.name = "cycle"};

void add_cycle(const Rule *rule, Model *model, const DigitClass *classes, int period) {
  Cycle *cycle = model_add(model, &cycle_primitive, sizeof *cycle, rule->cells, rule->cell_count);
  cycle->period = period;
  for (int i = 0; i < period; i++)
    cycle->classes[i] = classes[i];
}

/* Where the digits do not split into equal thirds, the low and the high are equally many. */
static int class_of(const Rule *rule, const Model *model, int digit) {
  int size = model->layout.size, outer = (size + 1) / 3;
  return rule->type == &modular_rule ? (digit - 1) % 3 : (digit > outer) + (digit > size - outer);
}

static Values class_digits(const Rule *rule, const Model *model, int group) {
  Values digits = 0;
  for (int digit = 1; digit <= model->layout.size; digit++)
    if (class_of(rule, model, digit) == group)
      digits |= value_bit(digit);
  return digits;
}

static void describe(const Rule *rule, const Model *model, Text *text) {
  prose(text, model,
        "Any three cells in a row on %s hold one digit from each of these groups: %W; %W; %W.",
        rule->type == &modular_rule ? "a modular line (teal)" : "an entropic line (orange)",
        class_digits(rule, model, 0), class_digits(rule, model, 1), class_digits(rule, model, 2));
}

static void draw(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  draw_line(rule, sketch, rule->type == &modular_rule ? INK_TEAL : INK_ORANGE);
}

static bool check(const Rule *rule, const Model *model, const Values *values) {
  for (int i = 0; i < rule->cell_count; i++)
    for (int j = larger(i - 2, 0); j < i; j++)
      if (class_of(rule, model, digit_in(values, rule->cells[i])) ==
          class_of(rule, model, digit_in(values, rule->cells[j])))
        return false;
  return true;
}

typedef struct Kinship {
  const Rule *rule;
  const Model *model;
  bool same;
} Kinship;

static bool has_kinship(int first, int second, const void *context) {
  const Kinship *kin = context;
  return (class_of(kin->rule, kin->model, first) == class_of(kin->rule, kin->model, second)) ==
         kin->same;
}

static void tie_classes(const Rule *rule, Model *model, bool same) {
  const Relation *relation =
      relation_new(model, phrase(model, "the %s", rule->type->noun),
                   same ? "is of the same group as" : "is of another group than", has_kinship,
                   &(Kinship){rule, model, same});
  for (int i = 0; i < rule->cell_count; i++) {
    CellSet others = {{0}};
    for (int j = 0; j < rule->cell_count; j++)
      if (j != i && ((j - i) % MAX_PERIOD == 0) == same)
        cells_add(&others, rule->cells[j]);
    add_tie(model, &implied_tie_primitive, relation, rule->cells[i], others);
  }
}

static void lower(const Rule *rule, Model *model) {
  static const char *const thirds[] = {"low", "middle", "high"};
  DigitClass classes[MAX_PERIOD];
  for (int i = 0; i < MAX_PERIOD; i++) {
    Values digits = class_digits(rule, model, i);
    const char *name = rule->type == &modular_rule ? phrase(model, "%w", digits) : thirds[i];
    classes[i] = (DigitClass){digits, name};
  }
  add_cycle(rule, model, classes, MAX_PERIOD);
  tie_classes(rule, model, true);
  tie_classes(rule, model, false);
}

#define CYCLE .revisits = true, .describe = describe, .draw = draw, .check = check, .lower = lower

const RuleType entropic_rule = {LINE_RULE("entropic", "entropic line"), CYCLE};
const RuleType modular_rule = {LINE_RULE("modular", "modular line"), CYCLE};
