/* The search for a counterexample to a step. It shares nothing with the techniques: it tries values
 * for the unknowns that the step and its rules mention, and asks the rules' own checks. */
#include "core/technique.h"
#include "support/testing.h"

enum { ATTEMPTS = 4, NODES_AN_ATTEMPT = 1500 };

typedef struct Audit {
  const Model *model;
  const Step *step;
  Arena *arena;
  IntList order; /* the unknowns to try */
  int *rank;     /* by unknown: its place in that order, from 1 */
  int *complete; /* by cited rule: how many unknowns must be set before it can be checked */
  LIST(const Primitive *) differing;
  Values *allowed, *values;
  const Fact *denied; /* the conclusion to break; NULL for "false" */
  uint64_t seed;
  int nodes;
} Audit;

static void mention(Audit *audit, Unknown unknown) {
  const UnknownInfo *info = unknown_info(audit->model, unknown);
  for (int i = 0; i < info->term_count; i++)
    mention(audit, info->terms[i].cell);
  for (Cell cell = 0; info->kind == UNKNOWN_OWNER && cell < audit->model->layout.cell_count; cell++)
    mention(audit, shade_of(audit->model, cell));
  if (is_sought(audit->model, unknown) && !audit->rank[unknown]) {
    PUSH(audit->arena, audit->order, unknown);
    audit->rank[unknown] = audit->order.count;
  }
}

static void mention_facts(Audit *audit, FactList facts) {
  for (int i = 0; i < facts.count; i++)
    mention(audit, facts.items[i].unknown);
}

static void mention_rule(Audit *audit, Source source) {
  for (int s = 0; s < audit->model->shelves.count; s++) {
    const Shelf *shelf = &audit->model->shelves.items[s];
    for (int p = 0; p < shelf->primitives.count; p++) {
      const Primitive *primitive = shelf->primitives.items[p];
      if (!same_source(primitive->source, source))
        continue;
      for (int i = 0; i < primitive->scope_count; i++)
        mention(audit, primitive->scope[i]);
      if (source.kind != SOURCE_RULE || shelf->kind == &house_primitive ||
          shelf->kind == &distinct_primitive)
        PUSH(audit->arena, audit->differing, primitive);
    }
  }
}

static bool all_hold(const Audit *audit, FactList facts) {
  for (int i = 0; i < facts.count; i++)
    if (!fact_holds(audit->model, audit->values, facts.items[i]))
      return false;
  return true;
}

static bool is_counterexample(const Audit *audit) {
  const Step *step = audit->step;
  for (const Case *one = step->cases.items; one < step->cases.items + step->cases.count; one++)
    for (int i = 0; i < one->steps.count && all_hold(audit, one->assumptions); i++)
      if (one->steps.items[i].contradiction || !all_hold(audit, one->steps.items[i].conclusions))
        return false;
  return all_hold(audit, step->premises) &&
         !(audit->denied && fact_holds(audit->model, audit->values, *audit->denied));
}

/* The values that the unknowns before this one, and which it must differ from, have taken. */
static Values taken_before(const Audit *audit, Unknown unknown) {
  Values taken = 0;
  for (int p = 0; p < audit->differing.count; p++) {
    const Primitive *primitive = audit->differing.items[p];
    Values others = 0;
    bool member = false;
    for (int i = 0; i < primitive->scope_count; i++) {
      member |= primitive->scope[i] == unknown;
      if (audit->rank[primitive->scope[i]] < audit->rank[unknown])
        others |= audit->values[primitive->scope[i]];
    }
    taken |= member ? others : 0;
  }
  return taken;
}

static bool try_from(Audit *audit, int done) {
  for (int r = 0; r < audit->step->rules.count; r++) {
    Source source = audit->step->rules.items[r];
    if (source.kind != SOURCE_RULE || audit->complete[r] != done)
      continue;
    const Rule *rule = &audit->model->puzzle->rules[source.index];
    if (!rule->type->check(rule, audit->model, audit->values))
      return false;
  }
  if (done == audit->order.count)
    return is_counterexample(audit);
  Unknown unknown = audit->order.items[done];
  Values rest = audit->allowed[unknown] & ~taken_before(audit, unknown);
  while (rest && audit->nodes++ < NODES_AN_ATTEMPT) {
    audit->values[unknown] = test_random_value(&audit->seed, rest);
    rest ^= audit->values[unknown];
    if (try_from(audit, done + 1))
      return true;
  }
  return false;
}

static void attack(Audit *audit, const Fact *denied) {
  const Model *model = audit->model;
  const Step *step = audit->step;
  audit->denied = denied;
  for (Unknown unknown = 0; unknown < model->unknowns.count; unknown++) {
    audit->allowed[unknown] = unknown_info(model, unknown)->all;
    audit->values[unknown] = value_bit(least_value(audit->allowed[unknown]));
  }
  for (int i = 0; i < step->premises.count; i++)
    audit->allowed[step->premises.items[i].unknown] &= step->premises.items[i].values;
  if (denied)
    audit->allowed[denied->unknown] &= ~denied->values;
  audit->nodes = NODES_AN_ATTEMPT;
  for (int attempt = 0; attempt < ATTEMPTS && audit->nodes >= NODES_AN_ATTEMPT; attempt++) {
    audit->nodes = 0;
    if (!try_from(audit, 0))
      continue;
    Text grid = {.arena = test_arena()};
    for (int i = 0; i < audit->order.count; i++) {
      Unknown unknown = audit->order.items[i];
      text_printf(&grid, " %s", test_fact_text(model, (Fact){unknown, audit->values[unknown]}));
    }
    ck_abort_msg("%s: %s does not follow. \"%s\" But see:%.1200s", step->technique->name,
                 denied ? test_fact_text(model, *denied) : "false", step->text, text_string(&grid));
  }
}

void assert_follows(const Model *model, const Step *step) {
  for (int r = 0; r < step->rules.count; r++)
    if (step->rules.items[r].kind == SOURCE_UNIQUENESS)
      return;
  Arena *arena = arena_child(test_arena());
  Audit audit = {.model = model,
                 .step = step,
                 .arena = arena,
                 .rank = NEW(arena, int, model->unknown_room),
                 .complete = NEW(arena, int, step->rules.count),
                 .allowed = NEW(arena, Values, model->unknown_room),
                 .values = NEW(arena, Values, model->unknown_room)};
  mention_facts(&audit, step->conclusions);
  mention_facts(&audit, step->premises);
  for (int r = 0; r < step->rules.count; r++) {
    mention_rule(&audit, step->rules.items[r]);
    audit.complete[r] = audit.order.count;
  }
  for (const Case *one = step->cases.items; one < step->cases.items + step->cases.count; one++) {
    mention_facts(&audit, one->assumptions);
    for (int i = 0; i < one->steps.count; i++) {
      assert_follows(model, &one->steps.items[i]);
      mention_facts(&audit, one->steps.items[i].conclusions);
    }
  }
  for (int i = 0; i < step->conclusions.count; i++)
    attack(&audit, &step->conclusions.items[i]);
  if (step->contradiction)
    attack(&audit, NULL);
  arena_free(arena);
}
