#include "shading/picture.h"

static const char walls[] = "{'size': 6, 'rules': [{'type': 'distinct-walls'}]}";
static const char small[] = "{'size': 4, 'rules': [{'type': 'distinct-islands'}]}";

START_TEST(a_digit_leaves_the_rest_of_its_group) {
  const char *text =
      assert_fires("group-digits", walls, shades_and("??##|???#", "r1c3=5"), "r2c4!=5");
  assert_contains(text, "r1c3 and r2c4 are in one shaded group");
  assert_fires("group-digits", walls, shades_and("??##|???#", "r1c3=5 r2c4=5"), "false");
  assert_silent("group-digits", walls, shades_and("??#?|???#", "r1c3=5"));
  assert_silent("group-digits", walls, shades_and("??..|???.", "r1c3=5"));
}
END_TEST

START_TEST(a_group_has_no_more_cells_than_digits) {
  assert_fires("group-cap", small, shades("..?.|???."), shades("??#"));
  assert_fires("group-cap", small, shades("....|."), "false");
  assert_silent("group-cap", small, shades("..?."));
}
END_TEST

START_TEST(equal_digits_repel) {
  const char *text = assert_fires("equal-digits-repel", walls,
                                  shades_and("??#?|???#", "r1c3=5 r2c4=5"), shades("???."));
  assert_contains(text, "two 5s, in r1c3 and r2c4");
  assert_fires("equal-digits-repel", walls, shades_and("?###", "r1c2=1,2 r1c3=1,2 r2c4=1,2"),
               shades("|???."));
  assert_silent("equal-digits-repel", walls, shades_and("?###", "r1c2=1,2 r1c3=1,2 r2c4=1,2,3"));
}
END_TEST

START_TEST(a_naked_pair_works_in_a_group) {
  assert_fires("wall-subset", walls, shades_and("??##|???#", "r1c3=1,2 r2c4=1,2"), "r1c4!=1,2");
  assert_silent("wall-subset", walls, shades_and("??##|???#", "r1c3=1,2 r2c4=1,3"));
}
END_TEST

START_TEST(a_house_points_into_a_group) {
  const char *box = "r1c1!=5 r1c2!=5 r2c1!=5 r2c2!=5";
  assert_fires("group-pointing", walls, shades_and("??#|??##|???#", box), "r3c4!=5");
  assert_silent("group-pointing", walls, shades_and("|??##|???#", box));
}
END_TEST

START_TEST(a_full_group_is_a_house) {
  assert_fires("full-group", small, shades_and("?..|??..", "r1c2!=1 r1c3!=1 r2c3!=1"), "r2c4=1");
  assert_silent("full-group", small, shades_and("??.|??..", "r1c3!=1 r2c3!=1"));
}
END_TEST

START_TEST(group_digits_are_sound) {
  assert_sound("group-digits,group-cap,equal-digits-repel,wall-subset,group-pointing,full-group",
               small, 400);
}
END_TEST

SUITE("shading-groups", a_digit_leaves_the_rest_of_its_group, a_group_has_no_more_cells_than_digits,
      equal_digits_repel, a_naked_pair_works_in_a_group, a_house_points_into_a_group,
      a_full_group_is_a_house, group_digits_are_sound)
