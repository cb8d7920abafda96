/* Finding an argument's premises by trial: what can be forgotten without spoiling it? */
#include "core/why.h"

typedef struct Trial {
  Why *why;
  StillHolds *holds;
  void *context;
} Trial;

static bool try_giving_back(const Trial *trial, Unknown unknown, Values values) {
  Grid *grid = trial->why->grid;
  Values before = grid->values[unknown];
  if (!(values & ~before))
    return true;
  grid->values[unknown] |= values;
  grid->version++;
  if (trial->holds(trial->why, trial->context))
    return true;
  grid->values[unknown] = before;
  grid->version++;
  return false;
}

/* Returns false if the unknown's earlier changes are not to be tried. A reader who has seen an
 * unknown settled wants to hear of it by that value, not by some that it lacks. Otherwise, inside a
 * case, each value that can be spared may spare a step, so there they are tried one by one. */
static bool try_undoing(const Trial *trial, int change_at) {
  const Why *why = trial->why;
  const Change *change = &why->grid->trail[change_at];
  Values all = unknown_info(why->model, change->unknown)->all, removed = change->removed & all;
  bool in_case = why->case_start >= 0 && change_at >= why->case_start;
  if (is_single(why->values[change->unknown]))
    return try_giving_back(trial, change->unknown, in_case ? removed : all) && in_case;
  if (!try_giving_back(trial, change->unknown, removed) && in_case && !is_single(removed))
    EACH_VALUE(value, removed)
      try_giving_back(trial, change->unknown, value_bit(value));
  return true;
}

void premise_needed(Why *why, const Unknown *unknowns, int count, StillHolds *holds,
                    void *context) {
  Trial trial = {why, holds, context};
  int *next = NEW(why->arena, int, count);
  for (int i = 0; i < count; i++) {
    next[i] = why->grid->last_change[unknowns[i]];
    PUSH(why->arena, why->loosened, (Fact){unknowns[i], why->values[unknowns[i]]});
  }
  /* What was known before a case costs it nothing, so it is left alone when only weighing. */
  int oldest = why->wording ? 0 : larger(why->case_start, 0);
  while (count) {
    int latest = 0;
    for (int i = 1; i < count; i++)
      latest = next[i] > next[latest] ? i : latest;
    if (next[latest] < oldest)
      break;
    next[latest] = try_undoing(&trial, next[latest]) ? why->grid->trail[next[latest]].previous : -1;
  }
  for (int i = 0; i < count; i++)
    premise_as_is(why, unknowns[i]);
}
