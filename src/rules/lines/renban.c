#include "rules/lines/renban.h"

#include "core/prose.h"
#include "rules/lines/lines.h"

#include <stdlib.h>

const PrimitiveKind run_primitive = {.name = "run"};

Values run_starts(const Primitive *line, const Values *values) {
  int length = line->scope_count;
  if (length > MAX_SIZE)
    return 0;
  Values starts = ~(Values)0, present = 0;
  for (int i = 0; i < length; i++) {
    Values digits = values[line->scope[i]], reach = 0;
    for (int shift = 0; shift < length; shift++)
      reach |= digits >> shift;
    starts &= reach;
    present |= digits;
  }
  for (int shift = 0; shift < length; shift++)
    starts &= present >> shift;
  return starts;
}

static void describe(const Rule *rule, const Model *model, Text *text) {
  (void)rule;
  prose(text, model,
        "A renban line (purple) holds consecutive digits in any order, with no repeats.");
}

static void draw(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  draw_line(rule, sketch, INK_PURPLE);
}

static bool check(const Rule *rule, const Model *model, const Values *values) {
  (void)model;
  Values digits = 0;
  for (int i = 0; i < rule->cell_count; i++)
    digits |= values[rule->cells[i]];
  return value_count(digits) == rule->cell_count &&
         greatest_value(digits) - least_value(digits) == rule->cell_count - 1;
}

static bool is_near(int first, int second, const void *length) {
  return first != second && abs(first - second) < *(const int *)length;
}

static void lower(const Rule *rule, Model *model) {
  int length = rule->cell_count;
  model_add(model, &run_primitive, sizeof(Primitive), rule->cells, length);
  if (length > model->layout.size)
    return;
  model_add_distinct(model, rule->cells, length);
  const char *claim = phrase(model, "is within %d of", length - 1);
  const Relation *near = relation_new(model, "the renban line", claim, is_near, &length);
  for (int i = 0; i < length && length < model->layout.size; i++) {
    CellSet others = cells_of(rule->cells, length);
    cells_remove(&others, rule->cells[i]);
    add_tie(model, &implied_tie_primitive, near, rule->cells[i], others);
  }
}

const RuleType renban_rule = {LINE_RULE("renban", "renban line"), .describe = describe,
                              .draw = draw, .check = check, .lower = lower};
