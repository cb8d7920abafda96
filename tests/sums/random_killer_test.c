/* The random killers that the property tests run on, and the test that whole solves of them hold.
 */
#include "engine/search.h"
#include "sums/puzzles.h"

enum { LARGEST_CAGE = 4 };

static const Values *random_grid(Solver *solver, uint64_t *seed) {
  int size = solver->model->layout.size;
  for (int row = 0; row < size; row++) {
    Cell cell = row * size + test_random(seed, size);
    Checkpoint before = solver_checkpoint(solver);
    solver_assume(solver, (Fact){cell, test_random_value(seed, solver->grid->values[cell])});
    if (!search(solver, USUAL_BUDGET).count)
      solver_restore(solver, before);
  }
  return search(solver, USUAL_BUDGET).solutions[0];
}

static void grow_cage(Text *text, const Layout *layout, const Values *digits, Cell first,
                      CellSet *used, uint64_t *seed) {
  Cell cells[LARGEST_CAGE] = {first};
  Values held = digits[first];
  int count = 1, sum = least_value(held), wanted = 2 + test_random(seed, LARGEST_CAGE - 1);
  cells_add(used, first);
  for (int tries = 0; tries < 12 && count < wanted; tries++) {
    Cell from = cells[test_random(seed, count)],
         next = layout->neighbours[from][test_random(seed, 4)];
    if (next == NO_CELL || cells_has(used, next) || held & digits[next])
      continue;
    cells_add(used, cells[count++] = next);
    held |= digits[next];
    sum += least_value(digits[next]);
  }
  text_printf(text, "{'type': 'cage', 'sum': %d, 'cells': [", sum);
  for (int i = 0; i < count; i++) {
    text_add(text, i ? "', '" : "'");
    text_add_cell(text, layout, cells[i]);
  }
  text_add(text, "']},");
}

const char *random_killer(int size, uint64_t seed, int left_out) {
  Text text = {.arena = test_arena()}, dropped = text, empty = text;
  text_printf(&empty, "{'size': %d}", size);
  Solver *solver = test_position(empty.bytes, "");
  const Values *digits = random_grid(solver, &seed);
  text_printf(&text, "{'size': %d, 'rules': [", size);
  CellSet used = {{0}};
  for (Cell cell = 0; cell < size * size; cell++)
    if (!cells_has(&used, cell))
      grow_cage(cell && test_random(&seed, 100) < left_out ? &dropped : &text,
                &solver->model->layout, digits, cell, &used, &seed);
  text.length--;
  text_add(&text, "]}");
  return text.bytes;
}

START_TEST(every_step_of_a_random_killer_follows) {
  for (uint64_t seed = 1; seed <= 4; seed++) {
    const HenceWalkthrough *walkthrough = test_solve(random_killer(6, seed, 0));
    ck_assert(walkthrough->status == HENCE_SOLVED || walkthrough->status == HENCE_AMBIGUOUS);
    for (int i = 0; i < walkthrough->steps.count; i++)
      assert_follows(walkthrough->model, &walkthrough->steps.items[i]);
  }
}
END_TEST

SUITE("random killers", every_step_of_a_random_killer_follows)
