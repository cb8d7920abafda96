#include "rules/lines/thermo.h"

#include "core/prose.h"
#include "rules/lines/lines.h"

const PrimitiveKind rise_primitive = {.name = "rise"};

static int step_of(const Rule *rule) {
  return rule->type == &thermo_rule;
}

static void describe(const Rule *rule, const Model *model, Text *text) {
  prose(text, model,
        step_of(rule) ? "Digits rise along a thermometer, starting from its bulb."
                      : "Digits rise or stay the same along a slow thermometer (orange), starting "
                        "from its bulb.");
}

static void draw(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  Ink ink = step_of(rule) ? INK_GREY : INK_ORANGE;
  sketch_line(sketch, rule->cells, rule->cell_count, ink, 0.28);
  draw_filled(sketch, SHAPE_DISC, rule->cells[0], ink, 0.76);
}

static bool check(const Rule *rule, const Model *model, const Values *values) {
  (void)model;
  for (int i = 1; i < rule->cell_count; i++)
    if (digit_in(values, rule->cells[i]) < digit_in(values, rule->cells[i - 1]) + step_of(rule))
      return false;
  return true;
}

static bool is_below(int first, int second, const void *gap) {
  return second - first >= *(const int *)gap;
}

static bool is_above(int first, int second, const void *gap) {
  return is_below(second, first, gap);
}

static void tie_at_distance(const Rule *rule, Model *model, int distance) {
  int gap = distance * step_of(rule);
  const char *by = gap > 1 ? phrase(model, "at least %d ", gap) : gap ? "" : "no ";
  const char *less = phrase(model, "is %s%s than", by, gap ? "less" : "more");
  const char *more = phrase(model, "is %s%s than", by, gap ? "more" : "less");
  const char *clue = phrase(model, "the %s", rule->type->noun);
  const Relation *below = relation_new(model, clue, less, is_below, &gap);
  const Relation *above = relation_new(model, clue, more, is_above, &gap);
  for (const Cell *low = rule->cells; low + distance < rule->cells + rule->cell_count; low++) {
    /* Even a slow thermometer rises between cells that see each other, which the Rise cannot know.
     */
    bool adds = !gap && cells_has(&model->sees[*low], low[distance]);
    const PrimitiveKind *kind = adds ? &tie_primitive : &implied_tie_primitive;
    add_tie(model, kind, below, *low, cells_of(low + distance, 1));
    add_tie(model, kind, above, low[distance], cells_of(low, 1));
  }
}

static void lower(const Rule *rule, Model *model) {
  /* Branches share a bulb, so it takes both ends to tell them apart. */
  model->name = phrase(model, "the %s from %c to %c", rule->type->noun, rule->cells[0],
                       rule->cells[rule->cell_count - 1]);
  Rise *rise = model_add(model, &rise_primitive, sizeof *rise, rule->cells, rule->cell_count);
  rise->step = step_of(rule);
  if (rise->step && rule->cell_count <= model->layout.size)
    model_add_distinct(model, rule->cells, rule->cell_count);
  for (int distance = 1; distance < smaller(rule->cell_count, model->layout.size); distance++)
    tie_at_distance(rule, model, distance);
}

#define THERMO .describe = describe, .draw = draw, .check = check, .lower = lower

const RuleType thermo_rule = {LINE_RULE("thermo", "thermometer"), THERMO};
const RuleType slow_thermo_rule = {LINE_RULE("slow-thermo", "slow thermometer"), THERMO,
                                   .revisits = true};
