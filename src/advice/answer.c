#include "advice/answer.h"

HenceAnswer *answer_new(Solver *solver, AnswerKind kind) {
  HenceAnswer *answer = NEW(solver->arena, HenceAnswer, 1);
  answer->arena = solver->arena;
  answer->kind = kind;
  answer->model = solver->model;
  return answer;
}

Grid *answer_opening(const HenceAnswer *answer, Model *model, Arena *arena) {
  Grid *grid = grid_new(arena, model);
  puzzle_set_out(model->puzzle, grid);
  grid_learn_all(grid, answer->start);
  return grid;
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
