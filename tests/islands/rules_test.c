#include "islands/samples.h"

static bool obeys(const char *puzzle, const char *picture) {
  Solver *solver = test_position(puzzle, shades(picture));
  Source broken;
  return puzzle_check(solver->model, solver->grid->values, &broken);
}

START_TEST(nurikabe_is_checked_part_by_part) {
  const char *puzzle = NURIKABE(3, ISLAND("r1c1", SIZE(2)) "," ISLAND("r3c2", ""));
  ck_assert(obeys(puzzle, "..#|###|#.#"));
  ck_assert_msg(!obeys(puzzle, ".##|.##|#.#"), "a pool");
  ck_assert_msg(!obeys(puzzle, ".#.|.##|#.."), "a split sea and land with no clue");
  ck_assert_msg(!obeys(puzzle, "...|###|#.#"), "a wrong size");
  ck_assert_msg(!obeys(NURIKABE(3, ISLAND("r1c1", "") "," ISLAND("r3c2", "")), "..#|#.#|#.#"),
                "two clues");
}
END_TEST

/* The techniques must agree with the rules' plain checks on every grid. */
static void assert_techniques_agree(const char *puzzle) {
  Solver *solver = test_position(puzzle, "");
  const Model *model = solver->model;
  for (Values grid = 0; grid < value_bit(model->layout.cell_count); grid++) {
    Checkpoint start = solver_checkpoint(solver);
    for (Cell cell = 0; cell < model->layout.cell_count; cell++)
      solver_assume(solver,
                    (Fact){shade_of(model, cell), has_value(grid, cell) ? SHADED : UNSHADED});
    Source broken;
    bool right = puzzle_check(model, solver->grid->values, &broken);
    Agenda *agenda = solver_agenda(solver, USE_QUICK);
    agenda_fill(agenda);
    solver_propagate(solver, agenda, (Propagation){EASIEST_FIRST, solver->max_difficulty, 0});
    ck_assert_int_eq(right, !solver->broken);
    solver_restore(solver, start);
  }
}

START_TEST(quick_techniques_notice_every_broken_rule) {
  assert_techniques_agree(NURIKABE(3, ISLAND("r1c1", SIZE(2)) "," ISLAND("r3c2", "")));
  assert_techniques_agree(NURIKABE(3, ISLAND("r1c1", SIZE(3)) "," ISLAND("r1c1", "")));
  assert_techniques_agree(
      SHADING(3, RULE("clued-walls") WALL("r2c2", SIZE(3)) "," ISLAND("r1c1", SIZE(2))));
}
END_TEST

START_TEST(clues_that_cannot_be_are_refused) {
  assert_refused(NURIKABE(3, ISLAND("r1c1", SIZE(10))), "10");
  assert_refused(NURIKABE(3, ISLAND("r1c1", DIGIT_SIZE)), "digit");
  assert_refused(NURIKABE(3, ISLAND("r1c1", TOTAL(5))), "digit");
}
END_TEST

START_TEST(the_examples_are_solved_readably) {
  static const char *const paths[] = {
      "puzzles/nurikabe/skerries.json",  "puzzles/nurikabe/narrows.json",
      "puzzles/nurikabe/lagoon.json",    "puzzles/clued-walls/buttresses.json",
      "puzzles/flaschenpost/small.json", "puzzles/flaschenpost/driftwood.json"};
  for (int i = 0; i < COUNT(paths); i++) {
    const HenceWalkthrough *walkthrough = test_solve(paths[i]);
    ck_assert_msg(walkthrough->status == HENCE_SOLVED, "%s is not solved", paths[i]);
    for (int s = 0; s < walkthrough->steps.count; s++)
      ck_assert_int_le(walkthrough->steps.items[s].load, READABLE_LOAD);
  }
}
END_TEST

START_TEST(faulty_puzzles_get_their_verdict) {
  ck_assert_int_eq(
      test_solve(NURIKABE(3, ISLAND("r1c1", SIZE(2)) "," ISLAND("r1c2", SIZE(2))))->status,
      HENCE_BROKEN);
  ck_assert_int_eq(test_solve(NURIKABE(3, ISLAND("r2c2", SIZE(2))))->status, HENCE_AMBIGUOUS);
  ck_assert_int_eq(test_solve(SHADING(3, "{'type': 'nurikabe'}"))->status, HENCE_BROKEN);
}
END_TEST

SUITE("island-rules", nurikabe_is_checked_part_by_part, quick_techniques_notice_every_broken_rule,
      clues_that_cannot_be_are_refused, the_examples_are_solved_readably,
      faulty_puzzles_get_their_verdict)
