#include "support/examples.h"

#define FLOOR "r1c1=1,2 r1c2=1,2"

static const Example loops[] = {
    {"unique-rectangle", "r1c1=1,2 r4c1=1,2", "r1c2=1,2 r4c2=1,2,3", "r1c4=1,2 r4c4=1,2,3",
     "r4c2=3", "so r4c2 must be 3"},
    {"unique-rectangle", FLOOR " r4c1=1,2,3", "r4c2=1,2,3", "r4c2=1,2,4", "r4c9!=3",
     "see each of them"},
    {"unique-rectangle", FLOOR " r4c1=1,2,3 r4c2=1,2,4", "r4c5=3,4", "r4c5=3,5", "r4c9!=3,4",
     "With r4c5"},
    {"unique-rectangle", FLOOR, "1@r4:12", "1@r4:129", "r4c1!=2 r4c2!=2",
     "no third place in row 4"},
    {"unique-rectangle", FLOOR " 1@r4:125", "2@r4:125", "2@r4:126", "r4c5=1,2",
     "fill all the rest"},
    {"unique-loop", "r1c1=1,2 r1c4=1,2 r2c4=1,2 r2c7=1,2 r3c7=1,2", "r3c1=1,2,3", "r3c1=1,3",
     "r3c1=3", "two by two"},
};

START_TEST(each_escape_from_a_rectangle_or_loop) {
  assert_examples(loops, COUNT(loops));
}
END_TEST

START_TEST(the_regions_decide_what_is_deadly) {
  static const char wide[] = "r1c1=1,2 r1c4=1,2 r4c1=1,2 r4c4=1,2,3";
  static const char narrow[] = "r1c1=1,2 r1c2=1,2 r4c1=1,2 r4c2=1,2,3";
  assert_fires("unique-rectangle", "{'size': 4, 'regions': ['....', '....', '....', '....']}", wide,
               "r4c4=3");
  assert_silent("unique-rectangle", "{'size': 4, 'regions': ['abbb', 'aabc', 'adcc', 'dddc']}",
                narrow);
}
END_TEST

/* With its 1 barred from the start, the rectangle could never be swapped. */
START_TEST(a_given_pencil_mark_can_be_what_makes_a_puzzle_unique) {
  assert_silent("unique-rectangle", "{'candidates': {'r4c1': [2, 4]}}", FLOOR " r4c2=1,2,3");
}
END_TEST

START_TEST(other_rules_switch_uniqueness_off) {
  assert_silent("unique-rectangle", "{'rules': [{'type': 'cage', 'cells': ['r1c1', 'r9c9']}]}",
                FLOOR " r4c1=1,2 r4c2=1,2,3");
}
END_TEST

START_TEST(one_candidate_keeps_the_grid_from_the_grave) {
  static const char grid[] =
      ".1.284567846.7529.27569..484685.972..9.428.5652.7.698465..4.812.82.6.435134852679";
  static const char earlier[] =
      ".1.284567846.7529.27569..484685.972..9.428.5652.7.698465..4.812..2.6.435..4852679";
  assert_contains(assert_fires("bug", grid, "", "r5c3=3"), "But for the 3 in r5c3");
  assert_silent("bug", earlier, "");
}
END_TEST

SUITE("uniqueness", each_escape_from_a_rectangle_or_loop, the_regions_decide_what_is_deadly,
      a_given_pencil_mark_can_be_what_makes_a_puzzle_unique, other_rules_switch_uniqueness_off,
      one_candidate_keeps_the_grid_from_the_grave)
