#include "rules/lines/outside.h"

#include "core/error.h"
#include "core/prose.h"
#include "rules/lines/lines.h"

const PrimitiveKind sandwich_primitive = {.name = "sandwich"};
const PrimitiveKind skyscraper_primitive = {.name = "skyscraper"};

static bool is_sandwich(const Rule *rule) {
  return rule->type == &sandwich_rule;
}

static bool read(Rule *rule, const struct cJSON *json, const Puzzle *puzzle, HenceError *error) {
  (void)json;
  if (!read_whole_line(rule, puzzle, error))
    return false;
  if (is_sandwich(rule))
    return read_plain_sum(rule, error);
  return rule->value <= rule->cell_count ||
         fail(error, "\"value\" must be at most %d", rule->cell_count);
}

static void describe(const Rule *rule, const Model *model, Text *text) {
  if (is_sandwich(rule))
    prose(text, model,
          "A sandwich clue outside the grid is the sum of the digits between the %v and the %v in "
          "its row or column.",
          1, model->layout.size);
  else
    prose(text, model,
          "A skyscraper clue outside the grid (blue) counts the digits seen from there, where each "
          "digit hides all lower ones behind it.");
}

static void draw(const Rule *rule, const Model *model, Sketch *sketch) {
  sketch_outside(sketch, rule->cells, rule->cell_count, phrase(model, "%d", rule->value));
  if (!is_sandwich(rule))
    sketch->shapes.items[sketch->shapes.count - 1].fill = INK_BLUE;
}

static bool check_sandwich(const Rule *rule, const Model *model, const Values *values) {
  int crusts = 0, sum = 0;
  for (int i = 0; i < rule->cell_count; i++) {
    int digit = digit_in(values, rule->cells[i]);
    if (digit == 1 || digit == model->layout.size)
      crusts++;
    else if (crusts == 1)
      sum += digit;
  }
  return crusts == 2 && sum == rule->value;
}

static bool check_skyscraper(const Rule *rule, const Model *model, const Values *values) {
  (void)model;
  int tallest = 0, seen = 0;
  for (int i = 0; i < rule->cell_count; i++) {
    seen += digit_in(values, rule->cells[i]) > tallest;
    tallest = larger(tallest, digit_in(values, rule->cells[i]));
  }
  return seen == rule->value;
}

static const Outside *find_rival(const Model *model, const Distinct *house, int sum) {
  EACH_PRIMITIVE(Outside, other, model, &sandwich_primitive) {
    if (other->house == house && other->clue != sum)
      return other;
  }
  return NULL;
}

static const char *side_of(const Rule *rule, const Distinct *house) {
  bool forward = rule->cells[0] < rule->cells[1];
  if (house->base.source.kind == SOURCE_ROW)
    return forward ? "left of" : "right of";
  return forward ? "above" : "below";
}

static void lower(const Rule *rule, Model *model) {
  const Distinct *house = house_along(model, rule->cells);
  const Outside *rival = is_sandwich(rule) ? find_rival(model, house, rule->value) : NULL;
  model->name = is_sandwich(rule)
                    ? phrase(model, "the sandwich in %p", house)
                    : phrase(model, "the skyscraper clue %s %p", side_of(rule, house), house);
  Outside *outside =
      model_add(model, is_sandwich(rule) ? &sandwich_primitive : &skyscraper_primitive,
                sizeof *outside, rule->cells, rule->cell_count);
  *outside = (Outside){outside->base, house, rule->value, rival};
}

#define OUTSIDE                                                                                    \
  .needs_digits = true, .read = read, .describe = describe, .draw = draw, .lower = lower

const RuleType sandwich_rule = {.name = "sandwich",
                                .noun = "sandwich",
                                .required = KEY_CELLS | KEY_SUM,
                                .check = check_sandwich,
                                OUTSIDE};
const RuleType skyscraper_rule = {.name = "skyscraper",
                                  .noun = "skyscraper clue",
                                  .required = KEY_CELLS | KEY_VALUE,
                                  .check = check_skyscraper,
                                  OUTSIDE};
