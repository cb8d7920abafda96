/* Checking a finished grid in the plainest way, with no technique involved. */
#include "rules/puzzle.h"

bool all_differ(const Values *values, const Unknown *unknowns, int count) {
  Values seen = 0;
  for (int i = 0; i < count; i++) {
    if (seen & values[unknowns[i]])
      return false;
    seen |= values[unknowns[i]];
  }
  return true;
}

static bool check_shelf(const Shelf *shelf, const Values *values, Source *broken) {
  for (int i = 0; i < shelf->primitives.count; i++) {
    const Primitive *primitive = shelf->primitives.items[i];
    *broken = primitive->source;
    if (broken->kind != SOURCE_RULE &&
        !all_differ(values, primitive->scope, primitive->scope_count))
      return false;
  }
  return true;
}

bool puzzle_check(const Model *model, const Values *values, Source *broken) {
  if (!check_shelf(model_shelf(model, &house_primitive), values, broken) ||
      !check_shelf(model_shelf(model, &distinct_primitive), values, broken) ||
      !check_shelf(model_shelf(model, &cipher_primitive), values, broken))
    return false;
  for (int i = 0; i < model->puzzle->rule_count; i++) {
    const Rule *rule = &model->puzzle->rules[i];
    *broken = rule_source(rule);
    if (!rule->type->check(rule, model, values))
      return false;
  }
  return true;
}

bool solutions_alike(const Model *model, const Values *a, const Values *b) {
  for (Unknown unknown = 0; unknown < model->unknowns.count; unknown++)
    if (unknown_info(model, unknown)->kind < UNKNOWN_MASK && a[unknown] != b[unknown])
      return false;
  for (int i = 0; i < model->puzzle->rule_count; i++) {
    const Rule *rule = &model->puzzle->rules[i];
    if (rule->type->alike && !rule->type->alike(rule, model, a, b))
      return false;
  }
  return true;
}
