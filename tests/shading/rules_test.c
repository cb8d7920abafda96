#include "core/technique.h"
#include "shading/picture.h"

/* Whether the first rule of the puzzle accepts the finished position. */
static bool obeys(const char *puzzle, const char *facts) {
  const Solver *solver = test_position(puzzle, facts);
  const Rule *rule = &solver->model->puzzle->rules[0];
  return rule->type->check(rule, solver->model, solver->grid->values);
}

START_TEST(a_cave_is_connected_and_its_walls_reach_the_edge) {
  const char *cave = "{'rows': 3, 'columns': 3, 'rules': [{'type': 'cave'}]}";
  ck_assert(obeys(cave, shades("##.|##.|...")));
  ck_assert(obeys(cave, shades("###|###|###")));
  ck_assert(!obeys(cave, shades("...|.#.|...")));
  ck_assert(!obeys(cave, shades(".#.|.#.|.#.")));
}
END_TEST

START_TEST(yin_yang_connects_both_colours_and_has_no_pool) {
  const char *yin_yang = "{'rows': 3, 'columns': 3, 'rules': [{'type': 'yin-yang'}]}";
  ck_assert(obeys(yin_yang, shades("...|.#.|...")));
  ck_assert(!obeys(yin_yang, shades("##.|##.|...")));
  ck_assert(!obeys(yin_yang, shades("#.#|#.#|#.#")));
}
END_TEST

START_TEST(no_digit_repeats_in_a_group_of_the_colour) {
  const char *walls = "{'size': 4, 'givens': ['1234', '3412', '2143', '4321'], 'rules': [{'type': "
                      "'distinct-walls'}]}";
  const char *islands = "{'size': 4, 'givens': ['1234', '3412', '2143', '4321'], 'rules': "
                        "[{'type': 'distinct-islands'}]}";
  ck_assert(obeys(walls, shades("##..|##..|..##|..##")));
  ck_assert(!obeys(walls, shades("###.|..#.|....|....")));
  ck_assert(obeys(islands, shades("##..|##..|..##|..##")));
  ck_assert(!obeys(islands, shades("...#|##.#|####|####")));
}
END_TEST

static bool view_allows(const char *keys, const char *picture) {
  Text text = {.arena = test_arena()};
  text_printf(&text,
              "{'size': 4, 'givens': ['1234', '3412', '2143', '4321'], 'rules': [{'type': 'view', "
              "'cell': 'r1c3'%s}]}",
              keys);
  return obeys(text_string(&text), shades(picture));
}

START_TEST(a_view_has_a_colour_a_size_and_a_total) {
  const char *three = ".#..|....|..#.|....";
  ck_assert(view_allows("", three));
  ck_assert(!view_allows(", 'colour': 'shaded'", three));
  ck_assert(view_allows(", 'size': 'digit', 'sum': 8", three));
  ck_assert(view_allows(", 'size': 3, 'sum': '7..9'", three));
  ck_assert(!view_allows(", 'size': 2", three));
  ck_assert(!view_allows(", 'sum': 9", three));
  ck_assert(!view_allows(", 'sum': 7", "...#|....|..#.|...."));
  ck_assert(view_allows(", 'size': 2, 'colour': 'shaded'", "..##|....|..#.|...."));
}
END_TEST

START_TEST(a_clue_too_large_for_the_grid_is_explained) {
  const HenceWalkthrough *walkthrough = test_solve(
      "{'rows': 2, 'columns': 3, 'rules': [{'type': 'view', 'cell': 'r1c1', 'size': 5}]}");
  ck_assert_int_eq(walkthrough->status, HENCE_BROKEN);
  assert_contains(walkthrough->steps.items[walkthrough->steps.count - 1].text,
                  "room to see only 4 cells");
}
END_TEST

START_TEST(a_clue_may_see_more_than_sixty_three_cells) {
  const char *puzzle =
      "{'rows': 64, 'columns': 64, 'rules': [{'type': 'view', 'cell': 'r1c1', 'size': 70}]}";
  assert_fires("big-number", puzzle, "", "shade(r1c7)=unshaded shade(r7c1)=unshaded");
  assert_fires("arm-lengths", puzzle,
               "shade(r1c8)=unshaded shade(r64c1)=unshaded shade(r1c9)=shaded", "false");
}
END_TEST

static void assert_solved_readably(const char *puzzle, int most_with_cases) {
  const HenceWalkthrough *walkthrough = test_solve(puzzle);
  ck_assert_int_eq(walkthrough->status, HENCE_SOLVED);
  for (int i = 0; i < walkthrough->steps.count; i++) {
    ck_assert_int_le(walkthrough->steps.items[i].load, READABLE_LOAD);
    most_with_cases -= walkthrough->steps.items[i].cases.count > 0;
  }
  ck_assert_int_ge(most_with_cases, 0);
}

START_TEST(the_examples_are_solved_readably) {
  assert_solved_readably("puzzles/cave-sudoku/phistomefel.json", 6);
  assert_solved_readably("puzzles/cave-sudoku/killer-cave.json", 0);
  assert_solved_readably("puzzles/cave/passage.json", 0);
  assert_solved_readably("puzzles/yin-yang/dots.json", 0);
}
END_TEST

SUITE("shading-rules", a_cave_is_connected_and_its_walls_reach_the_edge,
      yin_yang_connects_both_colours_and_has_no_pool, no_digit_repeats_in_a_group_of_the_colour,
      a_view_has_a_colour_a_size_and_a_total, a_clue_too_large_for_the_grid_is_explained,
      a_clue_may_see_more_than_sixty_three_cells, the_examples_are_solved_readably)
