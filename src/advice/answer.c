#include "advice/answer.h"

#include "engine/decide.h"
#include "formats/link.h"

bool decide_puzzle(Solver *solver, int64_t budget, SearchResult *found, HenceError *error) {
  static const HenceStatus statuses[] = {[VERDICT_UNDECIDED] = HENCE_STUCK,
                                         [VERDICT_UNIQUE] = HENCE_SOLVED,
                                         [VERDICT_AMBIGUOUS] = HENCE_AMBIGUOUS,
                                         [VERDICT_BROKEN] = HENCE_BROKEN};
  *found = decide(solver, budget);
  const Values *values =
      found->verdict == VERDICT_UNIQUE ? found->solutions[0] : solver->grid->values;
  return provenance_allows(solver->model->puzzle, statuses[found->verdict], values, error);
}

HenceAnswer *answer_new(Solver *solver, AnswerKind kind) {
  HenceAnswer *answer = NEW(solver->arena, HenceAnswer, 1);
  answer->arena = solver->arena;
  answer->kind = kind;
  answer->model = solver->model;
  return answer;
}

Grid *answer_opening(const HenceAnswer *answer, Model *model, Arena *arena) {
  return puzzle_opening(arena, model, answer->start);
}

bool hence_answer_is_good(const HenceAnswer *answer) {
  return answer->good;
}

HenceVerdict hence_answer_verdict(const HenceAnswer *answer) {
  return (HenceVerdict)answer->verdict;
}

void hence_answer_free(HenceAnswer *answer) {
  if (answer)
    arena_free(answer->arena);
}
