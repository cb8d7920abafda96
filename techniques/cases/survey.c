/* Every open value is tried, with ever more patience, until one fails lightly enough. A survey
 * costs far more than a step, so the other failures that it met are kept and tried first next time.
 */
#include "cases/survey.h"

#include <stdlib.h>

enum {
  LIGHT_ENOUGH = 3, /* no need to look further */
  SLACK = 4,        /* how much heavier than the lightest a failure may be and still be chosen */
  RETRIED = 48,
  RETRIED_IN_HASTE = 3,
  COMPARED = 24,
  GREATEST_PROGRESS = 400,
  PROGRESS_A_STEP = 3,
};

typedef struct Stage {
  Method method;
  int content; /* with a load up to this, the later stages are skipped */
} Stage;

static const Stage stages[] = {
    {{USE_QUICK, BREADTH_FIRST, 4}, 8},
    {{USE_QUICK, EASIEST_FIRST, 0}, 12},
    {{USE_THOROUGH, BREADTH_FIRST, 4}, READABLE_LOAD - 1},
    {{USE_THOROUGH, EASIEST_FIRST, 0}, NO_PROOF},
};

typedef LIST(Failure) FailureList;

typedef struct Survey {
  Solver *solver;
  FailureList failures, waiting; /* weighed on this grid, and only on an earlier one */
  int lightest;
  int content; /* with a kept failure up to this load, there is no new survey */
  bool hasty;
  ChoiceMarks harmless;
  Unknown cursor; /* where the last failure was, and the next survey starts */
} Survey;

static int compare_failures(const void *a, const void *b) {
  const Failure *x = a, *y = b;
  if (x->load != y->load)
    return x->load - y->load;
  return x->choice.unknown != y->choice.unknown ? x->choice.unknown - y->choice.unknown
                                                : x->choice.value - y->choice.value;
}

static void sort_failures(Survey *survey) {
  if (survey->failures.count)
    qsort(survey->failures.items, (size_t)survey->failures.count, sizeof(Failure),
          compare_failures);
}

static void record(Survey *survey, Failure failure) {
  survey->lightest = smaller(survey->lightest, failure.load);
  for (int i = 0; i < survey->failures.count; i++) {
    Failure *known = &survey->failures.items[i];
    if (known->choice.unknown == failure.choice.unknown &&
        known->choice.value == failure.choice.value) {
      *known = failure.load < known->load ? failure : *known;
      return;
    }
  }
  PUSH(survey->solver->arena, survey->failures, failure);
}

/* Past this, the exact load of a failure is of no interest. */
static int worth_weighing(const Survey *survey) {
  return survey->lightest == NO_PROOF ? NO_PROOF
                                      : larger(survey->content, survey->lightest * 2 + SLACK);
}

static void try_choice(Survey *survey, Choice choice, Method method) {
  Solver *solver = survey->solver;
  Checkpoint start = solver_checkpoint(solver);
  bool ended = trial_run(solver, choice_fact(choice), method);
  if (!solver->broken) {
    if (ended)
      mark_settled(&survey->harmless, solver, start);
    solver_restore(solver, start);
    return;
  }
  Failure failure = {choice, method,
                     proof_weigh_case(solver, start, (Goal){0}, worth_weighing(survey))};
  if (method.order == EASIEST_FIRST && failure.load > LIGHT_ENOUGH && !survey->hasty) {
    Method wide = {method.use, BREADTH_FIRST, smaller(failure.load, worth_weighing(survey))};
    int load = trial_weigh(solver, choice, wide, failure.load);
    if (load < failure.load)
      failure = (Failure){choice, wide, load};
  }
  record(survey, failure);
}

static void run_stage(Survey *survey, Method method) {
  const Grid *grid = survey->solver->grid;
  int count = grid->unknown_count;
  for (int i = 0; i < count && survey->lightest > LIGHT_ENOUGH && has_budget(survey->solver); i++) {
    /* Outwards from the cursor, on either side in turn. */
    Unknown unknown = (survey->cursor + (i % 2 ? count - (i + 1) / 2 : i / 2)) % count;
    EACH_VALUE(value, values_to_try(grid, unknown))
      if (!has_value(survey->harmless.values[unknown], value))
        try_choice(survey, (Choice){unknown, value, 0}, method);
  }
}

static void run_stages(Survey *survey) {
  survey->waiting.count = 0;
  for (int s = 0; s < COUNT(stages); s++) {
    if (s == 0 || stages[s].method.use != stages[s - 1].method.use)
      marks_clear(&survey->harmless);
    if (!survey->hasty || stages[s].method.order == EASIEST_FIRST)
      run_stage(survey, stages[s].method);
    if (survey->lightest <= (survey->hasty ? NO_PROOF - 1 : stages[s].content))
      break;
  }
  int content = survey->lightest + SLACK;
  if (survey->lightest < READABLE_LOAD)
    content = smaller(content, READABLE_LOAD - 1);
  survey->content = survey->lightest == NO_PROOF ? 0 : larger(survey->content, content);
}

/* Weighs the lightest of the kept failures again, on today's grid. The others wait behind them. */
static void retry_failures(Survey *survey) {
  const Grid *grid = survey->solver->grid;
  FailureList old = survey->failures;
  survey->failures = survey->waiting;
  survey->waiting = old;
  for (int i = 0; i < survey->failures.count; i++)
    PUSH(survey->solver->arena, survey->waiting, survey->failures.items[i]);
  survey->failures.count = 0;
  survey->lightest = NO_PROOF;
  int kept = 0;
  for (int i = 0; i < survey->waiting.count && has_budget(survey->solver); i++) {
    Failure failure = survey->waiting.items[i];
    Values values = grid->values[failure.choice.unknown];
    if (!has_value(values, failure.choice.value) || is_single(values))
      continue;
    if (survey->failures.count < (survey->hasty ? RETRIED_IN_HASTE : RETRIED))
      try_choice(survey, failure.choice, failure.method);
    else
      survey->waiting.items[kept++] = failure;
  }
  survey->waiting.count = kept;
}

/* A failure that is no heavier than the solve has needed already may be chosen for what it opens.
 */
static Failure choose(Survey *survey) {
  Failure best = {.load = NO_PROOF};
  int best_cost = 0,
      heaviest = larger(survey->content, survey->lightest + larger(SLACK, survey->lightest / 4));
  if (survey->lightest < READABLE_LOAD)
    heaviest = smaller(heaviest, READABLE_LOAD - 1);
  for (int i = 0; i < smaller(survey->failures.count, survey->hasty ? RETRIED_IN_HASTE : COMPARED);
       i++) {
    Failure failure = survey->failures.items[i];
    if (failure.load > heaviest)
      break;
    int progress =
        smaller(trial_progress(survey->solver, choice_denied(failure.choice), USE_THOROUGH),
                GREATEST_PROGRESS);
    int cost = failure.load * PROGRESS_A_STEP - progress * larger(1, survey->lightest / 12);
    if (i == 0 || cost < best_cost) {
      best = failure;
      best_cost = cost;
    }
  }
  return best;
}

Failure survey_failures(Solver *solver) {
  Survey *survey = grid_memo(solver->grid, stages, sizeof *survey);
  if (!survey->solver)
    *survey = (Survey){.solver = solver, .harmless = marks_new(solver->arena, solver->model)};
  survey->hasty = is_in_haste(solver);
  retry_failures(survey);
  if (survey->content >= READABLE_LOAD && is_still_readable(solver))
    survey->content = READABLE_LOAD - 1;
  if (survey->lightest > (survey->hasty ? NO_PROOF - 1 : survey->content))
    run_stages(survey);
  sort_failures(survey);
  Failure chosen = choose(survey);
  if (chosen.load != NO_PROOF)
    survey->cursor = chosen.choice.unknown;
  return chosen;
}
