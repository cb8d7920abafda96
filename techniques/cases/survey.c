/* Every open value is tried, with ever more patience, until one fails lightly enough. A survey
 * costs far more than a step, so the other failures that it met are kept and tried first next time.
 */
#include "cases/survey.h"

#include <stdlib.h>

enum {
  LIGHT_ENOUGH = 3, /* no need to look further */
  SLACK = 4,        /* how much heavier than the lightest a failure may be and still be chosen */
  RETRIED = 48,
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

typedef struct Survey {
  Solver *solver;
  LIST(Failure) failures;
  int lightest;
  int content; /* with a kept failure up to this load, there is no new survey */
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
  if (method.order == EASIEST_FIRST && failure.load > LIGHT_ENOUGH) {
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
  for (int s = 0; s < COUNT(stages); s++) {
    if (s == 0 || stages[s].method.use != stages[s - 1].method.use)
      marks_clear(&survey->harmless);
    run_stage(survey, stages[s].method);
    if (survey->lightest <= stages[s].content)
      break;
  }
  int content = survey->lightest + SLACK;
  if (survey->lightest < READABLE_LOAD)
    content = smaller(content, READABLE_LOAD - 1);
  survey->content = survey->lightest == NO_PROOF ? 0 : larger(survey->content, content);
}

/* Weighs the lightest of the kept failures again, on today's grid, and forgets the others. */
static void retry_failures(Survey *survey) {
  const Grid *grid = survey->solver->grid;
  int old_count = survey->failures.count, tried = 0;
  survey->failures.count = 0;
  survey->lightest = NO_PROOF;
  for (int i = 0; i < old_count && tried < RETRIED && has_budget(survey->solver); i++) {
    Failure old = survey->failures.items[i];
    if (has_value(grid->values[old.choice.unknown], old.choice.value) &&
        !is_single(grid->values[old.choice.unknown])) {
      try_choice(survey, old.choice, old.method);
      tried++;
    }
  }
}

/* A failure that is no heavier than the solve has needed already may be chosen for what it opens.
 */
static Failure choose(Survey *survey) {
  Failure best = {.load = NO_PROOF};
  int best_cost = 0,
      heaviest = larger(survey->content, survey->lightest + larger(SLACK, survey->lightest / 4));
  if (survey->lightest < READABLE_LOAD)
    heaviest = smaller(heaviest, READABLE_LOAD - 1);
  for (int i = 0; i < smaller(survey->failures.count, COMPARED); i++) {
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
  retry_failures(survey);
  if (survey->lightest > survey->content)
    run_stages(survey);
  sort_failures(survey);
  Failure chosen = choose(survey);
  if (chosen.load != NO_PROOF)
    survey->cursor = chosen.choice.unknown;
  return chosen;
}
