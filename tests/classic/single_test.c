#include "support/testing.h"

static const char empty[] = "{'size': 4}";
static const char caged[] = "{'size': 4, 'rules': [{'type': 'cage', 'cells': ['r1c1', 'r2c3']}]}";

START_TEST(a_digit_with_one_place_goes_there) {
  const char *text = assert_fires("hidden-single", empty, "r2c3=1 r3c2=1", "r1c1=1");
  assert_contains(text, "only r1c1 can hold a 1.");
  assert_silent("hidden-single", empty, "r2c3=1");
}
END_TEST

START_TEST(a_digit_with_no_place_is_a_contradiction) {
  assert_fires("hidden-single", empty, "r1c1!=1 r1c2!=1 r1c3!=1 r1c4!=1", "false");
}
END_TEST

START_TEST(a_cell_with_one_digit_takes_it) {
  const char *text = assert_fires("naked-single", empty, "r1c2=1 r1c3=2 r4c1=3", "r1c1=4 r2c1!=4");
  ck_assert_str_eq(text, "The only digit left for r1c1 is 4.");
  assert_silent("naked-single", empty, "r1c2=1 r1c3=2");
}
END_TEST

START_TEST(a_placed_digit_leaves_its_cage) {
  assert_fires("no-repeat", caged, "r1c1=2", "r2c3!=2");
  assert_silent("no-repeat", caged, "r1c2=2");
}
END_TEST

START_TEST(singles_are_sound) {
  assert_sound("hidden-single,naked-single,no-repeat", caged, 100);
}
END_TEST

SUITE("singles", a_digit_with_one_place_goes_there, a_digit_with_no_place_is_a_contradiction,
      a_cell_with_one_digit_takes_it, a_placed_digit_leaves_its_cage, singles_are_sound)
