/* hence_solve: climb the ladder, then keep the steps that were needed. */
#include "engine/walkthrough.h"

#include "advice/position.h"
#include "engine/ladder.h"
#include "engine/order.h"
#include "engine/proof.h"
#include "formats/link.h"
#include "words/candidates.h"

typedef struct Request {
  const Puzzle *puzzle;
  const HenceOptions *options;
} Request;

/* All that is known of the solution: for a puzzle that is not solved, the position reached. */
static Goal goal_reached(const Solver *solver) {
  FactList facts = {0};
  for (Unknown unknown = 0; unknown < solver->model->unknowns.count && !solver->broken; unknown++)
    if (is_sought(solver->model, unknown))
      PUSH(solver->arena, facts, (Fact){unknown, solver->grid->values[unknown]});
  return (Goal){facts.items, facts.count};
}

static void *solve(Arena *arena, const void *untyped, HenceError *error) {
  const Request *request = untyped;
  Solver *solver = solver_new(arena, request->puzzle, request->options, error);
  if (!solver)
    return NULL;
  HenceWalkthrough *walkthrough = NEW(arena, HenceWalkthrough, 1);
  *walkthrough =
      (HenceWalkthrough){.arena = arena, .puzzle = request->puzzle, .model = solver->model};
  Position position;
  if (!read_position(solver, request->options, &position, error))
    return NULL;
  walkthrough->start = enter_position(solver, position.facts);
  walkthrough->status = ladder_climb(ladder_new(solver));
  walkthrough->verdict = solver->verdict;
  if (!walkthrough->start.count &&
      !provenance_allows(request->puzzle, walkthrough->status, solver->grid->values, error))
    return NULL;
  walkthrough->steps = proof_steps(solver, solver->opening, goal_reached(solver), arena);
  order_steps(arena, solver->model, walkthrough->steps);
  if (walkthrough->status == HENCE_SOLVED) {
    grid_learn_all(solver->grid, walkthrough->start);
    walkthrough->rating = rate_steps(solver, walkthrough->steps);
  }
  walkthrough->words =
      search_words(walkthrough, solver_allows(solver, technique_named("word-search")));
  return walkthrough;
}

HenceWalkthrough *hence_solve(const HencePuzzle *puzzle, const HenceOptions *options,
                              HenceError *error) {
  if (!hence_puzzle_complete(puzzle, error))
    return NULL;
  return arena_keep(solve, &(Request){puzzle, options}, error);
}

HenceStatus hence_status(const HenceWalkthrough *walkthrough) {
  return walkthrough->status;
}

HenceRating hence_rating(const HenceWalkthrough *walkthrough) {
  static const HenceVerdict verdicts[] = {[HENCE_SOLVED] = HENCE_VERDICT_UNIQUE,
                                          [HENCE_AMBIGUOUS] = HENCE_VERDICT_AMBIGUOUS,
                                          [HENCE_BROKEN] = HENCE_VERDICT_BROKEN};
  const Rating *rating = &walkthrough->rating;
  HenceStatus status = walkthrough->status;
  return (HenceRating){status == HENCE_STUCK ? (HenceVerdict)walkthrough->verdict
                                             : verdicts[status],
                       rating->effort, 0, rating->difficulty / 10.0, rating->grade};
}

int hence_step_count(const HenceWalkthrough *walkthrough) {
  return walkthrough->steps.count;
}

HenceStep hence_step(const HenceWalkthrough *walkthrough, int index) {
  if (index < 0 || index >= walkthrough->steps.count)
    return (HenceStep){0};
  const Step *step = &walkthrough->steps.items[index];
  return (HenceStep){step->technique->name, step->text, step->difficulty / 10.0};
}

void hence_walkthrough_free(HenceWalkthrough *walkthrough) {
  if (walkthrough)
    arena_free(walkthrough->arena);
}

Grid *walkthrough_opening(const HenceWalkthrough *walkthrough, Arena *arena) {
  return puzzle_opening(arena, walkthrough->model, walkthrough->start);
}

const char *status_name(HenceStatus status) {
  static const char *const names[] = {"solved", "stuck", "ambiguous", "broken"};
  return names[status];
}
