#include "rules/shading/colour.h"

const PrimitiveKind connected_primitive = {.name = "connected"};
const PrimitiveKind anchored_primitive = {.name = "anchored"};
const PrimitiveKind no_pool_primitive = {.name = "no pool"};
const PrimitiveKind distinct_groups_primitive = {.name = "distinct groups"};
const PrimitiveKind uncrossed_primitive = {.name = "uncrossed"};
const PrimitiveKind clue_colour_primitive = {.name = "clue colour"};

const ColourRule *add_colour_rule(Model *model, const PrimitiveKind *kind, Values colour) {
  Unknown *scope = NEW(model->arena, Unknown, 2 * model->layout.cell_count);
  int count = 0;
  for (Cell cell = 0; cell < model->layout.cell_count; cell++) {
    scope[count++] = shade_of(model, cell);
    if (kind == &distinct_groups_primitive)
      scope[count++] = cell;
  }
  ColourRule *rule = model_add(model, kind, sizeof *rule, scope, count);
  rule->colour = colour;
  return rule;
}

const ColourRule *find_colour_rule(const Model *model, const PrimitiveKind *kind, Values colour) {
  EACH_PRIMITIVE(ColourRule, rule, model, kind) {
    if (rule->colour == colour)
      return rule;
  }
  return NULL;
}

void add_clue_colour(Model *model, Cell cell, Values colour) {
  Unknown shade = shade_of(model, cell);
  ClueColour *clue = model_add(model, &clue_colour_primitive, sizeof *clue, &shade, 1);
  clue->cell = cell;
  clue->colour = colour;
}
