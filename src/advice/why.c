/* hence_why. */
#include "advice/answer.h"
#include "advice/argument.h"
#include "advice/position.h"
#include "core/error.h"
#include "core/fact.h"
#include "engine/decide.h"

typedef struct Request {
  const Puzzle *puzzle;
  const char *fact;
  const HenceOptions *options;
} Request;

static void *ask_why(Arena *arena, const void *untyped, HenceError *error) {
  const Request *request = untyped;
  Solver *solver = solver_new(arena, request->puzzle, request->options, error);
  Position position;
  Fact fact;
  if (!solver || !parse_fact(solver->model, request->fact, &fact, error) ||
      !read_position(solver, request->options, &position, error))
    return NULL;
  if (!is_sought(solver->model, fact.unknown)) {
    fail(error, "ask about a digit, a colour, a letter or a mask, as in r4c5=7");
    return NULL;
  }
  if (request->puzzle->provenance &&
      !decide_puzzle(solver, solver->budget, &(SearchResult){0}, error))
    return NULL;
  HenceAnswer *answer = answer_new(solver, ANSWER_WHY);
  answer->start = enter_position(solver, position.facts);
  answer->reason.asked = fact;
  /* Anything at all follows from a position with a mistake. */
  if (answer->start.count && decide(solver, solver->budget / 20).verdict == VERDICT_BROKEN) {
    answer->verdict = VERDICT_BROKEN;
    answer->reason.shown = (Fact){fact.unknown, 0};
    return answer;
  }
  answer->steps = argue(solver, fact, &answer->reason.shown);
  answer->good = answer->reason.shown.values != 0;
  if (!answer->good)
    answer->verdict = answer->steps.count ? VERDICT_BROKEN : solver_verdict(solver, solver->budget);
  return answer;
}

HenceAnswer *hence_why(const HencePuzzle *puzzle, const char *fact, const HenceOptions *options,
                       HenceError *error) {
  if (!hence_puzzle_complete(puzzle, error))
    return NULL;
  return arena_keep(ask_why, &(Request){puzzle, fact, options}, error);
}
