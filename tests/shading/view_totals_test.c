#include "shading/picture.h"

static const char *corner_with(const char *keys) {
  Text text = {.arena = test_arena()};
  text_printf(&text, "{'size': 6, 'rules': [{'type': 'view', 'cell': 'r1c1', %s}]}", keys);
  return text_string(&text);
}

START_TEST(digits_in_view_differ) {
  const char *puzzle = corner_with("'sum': 15");
  assert_fires("seen-digits", puzzle, shades_and("..|.|.|", "r1c2=5"), "r3c1!=5");
  assert_silent("seen-digits", puzzle, shades_and("..|?|.|", "r1c2=5"));
}
END_TEST

START_TEST(an_arm_stops_before_too_much) {
  const char *text = assert_fires("too-much-in-view", corner_with("'sum': 7"),
                                  shades_and("..", "r1c3=5,6"), shades("??#"));
  assert_contains(text, "at least 1 + 2 + 5 = 8");
  assert_fires("too-much-in-view", corner_with("'sum': 15"), shades_and("..|.", "r1c2=5 r3c1=5"),
               shades("||#"));
  assert_silent("too-much-in-view", corner_with("'sum': 8"), shades_and("..", "r1c3=5,6"));
}
END_TEST

START_TEST(an_arm_goes_on_from_too_little) {
  assert_fires("too-little-in-view", corner_with("'sum': '9..10'"), shades_and(".|#", "r1c1=1,2"),
               shades("?.."));
  assert_silent("too-little-in-view", corner_with("'sum': 8"), shades_and("..|#", "r1c1=1,2"));
}
END_TEST

START_TEST(the_sets_for_a_total_narrow_digits_arms_and_letters) {
  const char *text =
      assert_fires("view-combinations", corner_with("'sum': 4"), shades(".."), "r1c1=1,3 r1c2=1,3");
  assert_contains(text, "1 + 3");
  assert_fires("view-combinations", corner_with("'sum': 'AB'"), shades("..#|#"),
               "letter(A)=1 letter(B)=0,1");
  assert_fires("view-combinations", corner_with("'sum': 6, 'size': 'digit'"), shades("."),
               "r1c1=2,3");
  assert_fires("view-combinations", corner_with("'sum': 22"), shades("."), "false");
  assert_silent("view-combinations", corner_with("'sum': 7"), shades("..#|#"));
}
END_TEST

START_TEST(a_needed_digit_is_in_view) {
  assert_fires(
      "needed-in-view", corner_with("'sum': 16"),
      shades_and(".|#", "r1c1!=6 r1c2!=6 r1c5!=6 r1c6!=6 r1c1!=3 r1c2!=3 r1c3!=3 r1c4!=3 r1c5!=3"),
      shades("?.."));
  assert_silent("needed-in-view", corner_with("'sum': 9"), shades("..#|#"));
}
END_TEST

START_TEST(a_house_with_a_digit_in_view_rules_out_the_sets_without_it) {
  const char *puzzle = corner_with("'sum': 7"), *row = "r1c3!=1 r1c4!=1 r1c5!=1 r1c6!=1";
  const char *text =
      assert_fires("locked-in-view", puzzle, shades_and("..#|#", row), "r1c1=1,6 r1c2=1,6");
  assert_contains(text, "The 1 of row 1 is in r1c1 or r1c2");
  assert_silent("locked-in-view", puzzle, shades_and("..#|#", "r1c3!=1 r1c4!=1 r1c5!=1"));
}
END_TEST

START_TEST(a_house_points_into_a_view) {
  const char *puzzle = corner_with("'sum': 15"), *row = "r1c3!=1 r1c4!=1 r1c5!=1 r1c6!=1";
  assert_fires("view-pointing", puzzle, shades_and("..|.|.", row), "r3c1!=1");
  assert_silent("view-pointing", puzzle, shades_and("..|?|.", row));
}
END_TEST

START_TEST(view_totals_are_sound) {
  const char *all =
      "seen-digits,too-much-in-view,too-little-in-view,view-combinations,needed-in-view,"
      "locked-in-view,view-pointing";
  assert_sound(all,
               "{'size': 4, 'rules': [{'type': 'view', 'cell': 'r2c2', 'sum': 8},"
               "{'type': 'view', 'cell': 'r3c3', 'sum': 'A', 'size': 'digit'}, {'type': 'view', "
               "'cell': 'r4c1', 'sum': '5..7', 'colour': 'shaded'}]}",
               200);
  assert_sound("shading",
               "{'size': 5, 'rules': [{'type': 'view', 'cell': 'r2c2', 'sum': 'AB'}, {'type': "
               "'view', 'cell': 'r2c4', 'sum': 9, 'size': 3}]}",
               60);
}
END_TEST

SUITE("shading-totals", digits_in_view_differ, an_arm_stops_before_too_much,
      an_arm_goes_on_from_too_little, the_sets_for_a_total_narrow_digits_arms_and_letters,
      a_needed_digit_is_in_view, a_house_with_a_digit_in_view_rules_out_the_sets_without_it,
      a_house_points_into_a_view, view_totals_are_sound)
