#include "engine/rating.h"

#include "core/prose.h"

static const struct {
  const char *name;
  int up_to;
} grades[] = {
    {"easy", 15}, {"medium", 29}, {"hard", 44}, {"expert", 74}, {"extreme", ANY_DIFFICULTY}};

Rating rate_steps(Solver *solver, StepList steps) {
  Rating rating = {0};
  for (int i = 0; i < steps.count; i++) {
    rating.difficulty = larger(rating.difficulty, steps.items[i].difficulty);
    rating.effort += steps.items[i].difficulty;
  }
  rating.effort /= 10;
  int grade = 0;
  while (rating.difficulty > grades[grade].up_to)
    grade++;
  rating.grade = grades[grade].name;
  rating.reason = phrase(solver->model, "Its hardest step has difficulty %d.%d.",
                         rating.difficulty / 10, rating.difficulty % 10);
  return rating;
}
