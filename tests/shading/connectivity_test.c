#include "shading/picture.h"

static const char cave[] = "{'rows': 4, 'columns': 5, 'rules': [{'type': 'cave'}]}";
static const char wide_cave[] = "{'rows': 5, 'columns': 5, 'rules': [{'type': 'cave'}]}";
static const char yin_yang[] = "{'rows': 4, 'columns': 4, 'rules': [{'type': 'yin-yang'}]}";
static const char nurikabe[] =
    "{'rows': 4, 'columns': 4, 'rules': [{'type': 'nurikabe'},"
    "{'type': 'island', 'cell': 'r1c2'}, {'type': 'island', 'cell': 'r4c4'}]}";

START_TEST(the_fourth_cell_of_a_pool_has_the_other_colour) {
  const char *text = assert_fires("no-pool", yin_yang, shades("##|#?"), shades("??|?."));
  assert_contains(text, "r1c1, r1c2 and r2c1 are shaded");
  assert_fires("no-pool", yin_yang, shades("??..|??.."), "false");
  assert_silent("no-pool", yin_yang, shades("???#|#??#|#"));
  assert_silent("no-pool", cave, shades("##|#?"));
}
END_TEST

START_TEST(a_checkerboard_is_banned_in_cave_and_yin_yang_only) {
  const char *text = assert_fires("checkerboard", cave, shades("#.|?#"), shades("??|#"));
  assert_contains(text, "r1c1 and r2c2 are wall and r1c2 is cave. If r2c1 were cave too");
  assert_fires("checkerboard", yin_yang, shades("??.#|??#?"), shades("|???#"));
  assert_fires("checkerboard", cave, shades(".#|#."), "false");
  assert_silent("checkerboard", cave, shades("#.|#?"));
  assert_silent("checkerboard", nurikabe, shades("#.|?#"));
}
END_TEST

START_TEST(each_colour_takes_one_arc_of_the_border) {
  assert_fires("border-arc", yin_yang, shades("#??#|||?."), shades("?##"));
  assert_fires("border-arc", yin_yang, shades("#??.|||.??#"), "false");
  assert_silent("border-arc", yin_yang, shades("#??#|?."));
  assert_silent("border-arc", cave, shades("#??#|||?."));
}
END_TEST

START_TEST(a_group_takes_its_only_exit) {
  const char *text = assert_fires("only-exit", cave, shades(".??|##||????."), shades("?.."));
  assert_contains(text, "through r1c2 and r1c3");
  assert_fires("only-exit", cave, shades(".#|#?."), "false");
  assert_silent("only-exit", cave, shades(".??|##"));
}
END_TEST

START_TEST(a_wall_takes_its_only_way_to_the_edge) {
  assert_fires("wall-escape", cave, shades("?.|.#|?."), shades("|??#"));
  assert_fires("wall-escape", cave, shades("?.|.#.|?."), "false");
  assert_silent("wall-escape", cave, shades(".#|?."));
}
END_TEST

START_TEST(a_cell_on_every_route_has_the_colour) {
  assert_fires("bottleneck", cave, shades(".?#|??#|?????|??#?."), shades("||??."));
  assert_silent("bottleneck", cave, shades(".?#|??#|?????|??#??"));
  assert_fires("wall-bottleneck", wide_cave, shades("?..|.#?.|.???|?.."), shades("||???#"));
  assert_silent("wall-bottleneck", wide_cave, shades("?..|.#?.|.???|??."));
}
END_TEST

START_TEST(a_pocket_has_the_colour_round_it) {
  assert_fires("sealed-pocket", cave, shades("??#.|##"), shades("##"));
  assert_fires("sealed-pocket", cave, shades("?.#.|##"), "false");
  assert_silent("sealed-pocket", cave, shades("??#?|##"));
  assert_fires("inner-pocket", cave, shades("?..|.??.|?.."), shades("|?.."));
  assert_silent("inner-pocket", cave, shades("??.|.."));
}
END_TEST

START_TEST(the_widest_grid_is_read_to_its_last_column) {
  const char *puzzle = "{'rows': 2, 'columns': 64, 'rules': [{'type': 'cave'}]}";
  const char *facts = "shade(r1c1)=unshaded shade(r1c63)=shaded shade(r2c64)=shaded";
  assert_fires("sealed-pocket", puzzle, facts, "shade(r1c64)=shaded");
  facts = "shade(r2c63)=unshaded shade(r1c63)=shaded shade(r2c64)=shaded";
  assert_fires("checkerboard", puzzle, facts, "shade(r1c64)=shaded");
}
END_TEST

START_TEST(connectivity_is_sound) {
  assert_sound("checkerboard,only-exit,bottleneck,sealed-pocket", cave, 100);
  assert_sound("wall-escape,wall-bottleneck,inner-pocket",
               "{'rows': 5, 'columns': 5, 'rules': [{'type': 'cave'},"
               "{'type': 'view', 'cell': 'r3c3', 'colour': 'shaded'}, {'type': 'view', 'cell': "
               "'r2c2', 'size': 7}, {'type': 'view', 'cell': 'r4c4', 'size': 5}]}",
               150);
  assert_sound("no-pool,checkerboard,border-arc,only-exit,bottleneck,sealed-pocket", yin_yang, 100);
  assert_sound("shading", nurikabe, 40);
}
END_TEST

SUITE("shading-connectivity", the_fourth_cell_of_a_pool_has_the_other_colour,
      a_checkerboard_is_banned_in_cave_and_yin_yang_only, each_colour_takes_one_arc_of_the_border,
      a_group_takes_its_only_exit, a_wall_takes_its_only_way_to_the_edge,
      a_cell_on_every_route_has_the_colour, a_pocket_has_the_colour_round_it,
      the_widest_grid_is_read_to_its_last_column, connectivity_is_sound)
