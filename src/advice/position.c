#include "advice/position.h"

#include "engine/search.h"

bool read_position(Solver *solver, const HenceOptions *options, Position *position,
                   HenceError *error) {
  *position = (Position){0};
  if (!options || !options->state)
    return true;
  bool read = parse_position(solver->model, options->state, (PositionForm){options->marks, false},
                             position, error);
  grid_extend(solver->grid);
  return read;
}

FactList enter_position(Solver *solver, FactList facts) {
  /* A position may have one solution although the puzzle has several. */
  if (facts.count && solver->model->classic && solver->verdict != VERDICT_UNIQUE)
    solver->doubts_uniqueness = search(solver, USUAL_BUDGET).verdict != VERDICT_UNIQUE;
  FactList news = {0};
  for (int i = 0; i < facts.count && !solver->broken; i++) {
    int before = solver->grid->trail_count;
    solver_assume(solver, facts.items[i]);
    if (solver->grid->trail_count > before)
      PUSH(solver->arena, news, facts.items[i]);
  }
  return news;
}
