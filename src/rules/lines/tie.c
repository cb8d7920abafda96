#include "rules/lines/tie.h"

#include "core/prose.h"

const PrimitiveKind tie_primitive = {.name = "tie"};
const PrimitiveKind implied_tie_primitive = {.name = "implied tie"};

/* Either checks the pairs against `values`, or gathers them. */
struct Pairs {
  const Rule *rule;
  const Values *values;
  bool broken;
  CellSet *seconds, *firsts; /* by the other cell of the pair */
};

static const PairRule *pair_rule(const Rule *rule) {
  return (const PairRule *)rule->type;
}

Relation *relation_new(Model *model, const char *clue, const char *claim, PairTest *holds,
                       const void *context) {
  Relation *relation = NEW(model->arena, Relation, 1);
  relation->clue = clue;
  relation->claim = claim;
  relation->is_equality = true;
  for (int first = 1; first <= model->layout.size; first++) {
    for (int second = 1; second <= model->layout.size; second++)
      if (holds(first, second, context))
        relation->allowed[first] |= value_bit(second);
    relation->is_equality &= relation->allowed[first] == value_bit(first);
  }
  return relation;
}

void add_tie(Model *model, const PrimitiveKind *kind, const Relation *relation, Cell hub,
             CellSet others) {
  if (!cells_any(others))
    return;
  Cell *cells = NEW(model->arena, Cell, cells_count(others));
  Tie *tie = model_add(model, kind, sizeof *tie, &hub, kind == &tie_primitive);
  *tie = (Tie){tie->base, relation, hub, cells, cells_list(others, cells)};
}

bool is_greater(int first, int second, const void *context) {
  (void)context;
  return first > second;
}

void pairs_add(Pairs *pairs, Cell first, Cell second) {
  const Values *values = pairs->values;
  if (values) {
    PairTest *holds = pair_rule(pairs->rule)->holds;
    pairs->broken |= !holds(digit_in(values, first), digit_in(values, second), pairs->rule);
  } else {
    cells_add(&pairs->seconds[first], second);
    cells_add(&pairs->firsts[second], first);
  }
}

void list_neighbours(const Rule *rule, const Model *model, Pairs *pairs) {
  (void)model;
  for (int i = 1; i < rule->cell_count; i++)
    pairs_add(pairs, rule->cells[i - 1], rule->cells[i]);
}

bool check_pairs(const Rule *rule, const Model *model, const Values *values) {
  Pairs pairs = {.rule = rule, .values = values};
  pair_rule(rule)->list(rule, model, &pairs);
  return !pairs.broken;
}

static bool holds_backwards(int first, int second, const void *rule) {
  return pair_rule(rule)->holds(second, first, rule);
}

/* `backward` is NULL if the relation is symmetric. */
static void tie_pairs(const Rule *rule, Model *model, const Relation *forward,
                      const Relation *backward) {
  CellSet seconds[MAX_DIGIT_CELLS] = {0}, firsts[MAX_DIGIT_CELLS] = {0};
  Pairs pairs = {.rule = rule, .seconds = seconds, .firsts = backward ? firsts : seconds};
  pair_rule(rule)->list(rule, model, &pairs);
  for (Cell hub = 0; hub < model->layout.cell_count; hub++) {
    add_tie(model, &tie_primitive, forward, hub, seconds[hub]);
    add_tie(model, &tie_primitive, backward, hub, firsts[hub]);
  }
}

void lower_pairs_as(const Rule *rule, Model *model, const char *clue) {
  const PairRule *type = pair_rule(rule);
  const char *claim = phrase(model, type->claim, rule->value);
  tie_pairs(rule, model, relation_new(model, clue, claim, type->holds, rule),
            type->converse ? relation_new(model, clue, type->converse, holds_backwards, rule)
                           : NULL);
}

void lower_pairs(const Rule *rule, Model *model) {
  lower_pairs_as(rule, model, phrase(model, "the %s", rule->type->noun));
}

void lower_ban(const Rule *rule, Model *model, const char *claim) {
  Relation *relation = relation_new(model, model->name, claim, pair_rule(rule)->holds, rule);
  relation->is_ban = true;
  tie_pairs(rule, model, relation, NULL);
}

void lower_distinct_pairs(const Rule *rule, Model *model) {
  CellSet partners[MAX_DIGIT_CELLS] = {0};
  Pairs pairs = {.rule = rule, .seconds = partners, .firsts = partners};
  pair_rule(rule)->list(rule, model, &pairs);
  for (Cell first = 0; first < model->layout.cell_count; first++)
    EACH_CELL(second, partners[first])
      if (first < second) {
        const Cell cells[] = {first, second};
        model_add_distinct(model, COPY(model->arena, cells, 2), 2);
      }
}
