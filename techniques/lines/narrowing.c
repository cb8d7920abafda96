#include "lines/narrowing.h"

void allow_all(const Primitive *clue, const Model *model, Values *allowed) {
  for (int i = 0; i < clue->scope_count; i++)
    allowed[clue->scope[i]] = model->digits;
}

bool narrow(Narrowing *narrowing, const Primitive *clue, const Model *model, const Values *values,
            Values *allowed) {
  allow_all(clue, model, allowed);
  return narrowing(clue, model, values, allowed);
}

void offer_allowed(Scan *scan, bool met, const Values *allowed, int difficulty) {
  const Primitive *clue = scan->primitive;
  if (!met) {
    offer_contradiction(scan, difficulty, NO_NOTES);
    return;
  }
  for (int i = 0; i < clue->scope_count; i++)
    conclude(scan, clue->scope[i], allowed[clue->scope[i]]);
  offer(scan, difficulty, NO_NOTES);
}

void offer_narrowed(Scan *scan, Narrowing *narrowing, int difficulty) {
  Values allowed[MAX_DIGIT_CELLS];
  bool met = narrow(narrowing, scan->primitive, scan->model, scan->values, allowed);
  offer_allowed(scan, met, allowed, difficulty);
}

bool narrowing_proves(const Why *why, Narrowing *narrowing, const Primitive *clue) {
  Values allowed[MAX_DIGIT_CELLS];
  if (!narrow(narrowing, clue, why->model, why->values, allowed))
    return true;
  for (int i = 0; i < why->conclusion_count; i++) {
    Fact fact = why->conclusions[i];
    if (allowed[fact.unknown] & why->values[fact.unknown] & ~fact.values)
      return false;
  }
  return why->conclusion_count > 0;
}

typedef struct Trial {
  Narrowing *narrowing;
  const Primitive *clue;
} Trial;

static bool still_proves(const Why *why, void *context) {
  const Trial *trial = context;
  return narrowing_proves(why, trial->narrowing, trial->clue);
}

void premise_narrowed(Why *why, Narrowing *narrowing, const Primitive *clue) {
  Cell cells[MAX_DIGIT_CELLS];
  int count = cells_list(scope_cells(clue), cells);
  cite(why, clue);
  premise_needed(why, cells, count, still_proves, &(Trial){narrowing, clue});
}
