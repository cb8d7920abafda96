#include "shading/picture.h"

static const char four[] =
    "{'rows': 3, 'columns': 7, 'rules': [{'type': 'view', 'cell': 'r1c1', 'size': 4}]}";
static const char digit[] =
    "{'size': 6, 'rules': [{'type': 'view', 'cell': 'r1c1', 'size': 'digit'}]}";
static const char pair[] =
    "{'rows': 4, 'columns': 5, 'rules': [{'type': 'view', 'cell': 'r1c1', 'size': 2},"
    "{'type': 'view', 'cell': 'r1c2', 'size': 4}, {'type': 'view', 'cell': 'r1c5', 'size': 5}]}";
static const char numbers[] =
    "{'rows': 4, 'columns': 5, 'rules': [{'type': 'view', 'cell': 'r2c2', 'size': 5},"
    "{'type': 'view', 'cell': 'r2c4', 'size': 3}, {'type': 'view', 'cell': 'r4c2', 'size': 4},"
    "{'type': 'view', 'cell': 'r3c5', 'size': 3, 'colour': 'shaded'}]}";
static const char digits[] =
    "{'size': 5, 'rules': [{'type': 'view', 'cell': 'r2c2', 'size': 'digit'},"
    "{'type': 'view', 'cell': 'r2c3', 'size': 'digit'}, {'type': 'view', 'cell': 'r4c2', 'size': "
    "'digit'},"
    "{'type': 'view', 'cell': 'r4c4', 'sum': 9}]}";

START_TEST(a_clue_gives_its_cell_a_colour) {
  const char *text = assert_fires("clue-colour", numbers, "", shades("|?.?.||?."));
  assert_contains(text, "r2c2, r2c4 and r4c2 hold clues");
  assert_fires("clue-colour", numbers, shades("||????."), "false");
  assert_silent("clue-colour", four, shades("."));
}
END_TEST

START_TEST(a_full_view_is_closed_off) {
  assert_fires("view-complete", four, shades("...|."), shades("???#||#"));
  assert_fires("view-complete", four, shades("....|."), "false");
  assert_fires("view-complete", digit, shades_and("..", "r1c1=1,2"), shades("??#|#"));
  assert_silent("view-complete", four, shades("..."));
}
END_TEST

START_TEST(an_arm_ends_before_too_long_a_run) {
  const char *text = assert_fires("overshoot", four, shades(".?..|."), shades("?#"));
  assert_contains(text, "it would see on to r1c4, which makes 5");
  assert_silent("overshoot", four, shades(".?.."));
}
END_TEST

START_TEST(one_arm_supplies_what_the_others_cannot) {
  const char *text = assert_fires("big-number", four, shades(".||#"), shades("?.."));
  assert_contains(text, "which leaves at least 2 to the right");
  assert_fires("big-number", four, shades(".?#||#"), "false");
  assert_silent("big-number", four, shades(".."));
}
END_TEST

START_TEST(a_digit_counts_the_view) {
  assert_fires("view-count", digit, shades("..?#||#"), "r1c1=2,3,4");
  assert_silent("view-count", digit, shades(".??#|||?|#"));
}
END_TEST

START_TEST(arms_must_add_up_exactly) {
  assert_fires("arm-lengths", digit, shades(".?..#|#"), "r1c1=1,4");
  assert_fires("arm-lengths", four, shades(".?.#|?|."), "false");
  assert_silent("arm-lengths", four, shades(".?|?|?"));
}
END_TEST

START_TEST(clues_in_sight_share_their_run) {
  assert_fires("shared-line", pair, shades(".."), shades("??#|?.|?.|?#"));
  assert_silent("shared-line", numbers, shades("|?.?.||?."));
}
END_TEST

START_TEST(clues_that_no_run_suits_stay_apart) {
  const char *apart = "{'rows': 4, 'columns': 5, 'rules': [{'type': 'view', 'cell': 'r1c1', "
                      "'size': 4}, {'type': 'view', 'cell': 'r1c3', 'size': 2}]}";
  const char *text = assert_fires("out-of-sight", apart, shades("."), shades("|.|."));
  assert_contains(text, "they do not see each other");
  assert_silent("out-of-sight", apart, shades(".|.|."));
}
END_TEST

START_TEST(clues_in_one_line_have_different_digits) {
  assert_fires("shared-line", digits, shades_and("?##|?..|?#", "r2c2!=1 r2c3!=1"), shades("||??."));
}
END_TEST

START_TEST(sight_is_sound) {
  assert_sound(
      "clue-colour,view-complete,overshoot,big-number,arm-lengths,shared-line,out-of-sight",
      numbers, 200);
  assert_sound("view-complete,overshoot,big-number,view-count,arm-lengths,shared-line,out-of-sight",
               digits, 150);
}
END_TEST

SUITE("shading-sight", a_clue_gives_its_cell_a_colour, a_full_view_is_closed_off,
      an_arm_ends_before_too_long_a_run, one_arm_supplies_what_the_others_cannot,
      a_digit_counts_the_view, arms_must_add_up_exactly, clues_in_sight_share_their_run,
      clues_that_no_run_suits_stay_apart, clues_in_one_line_have_different_digits, sight_is_sound)
