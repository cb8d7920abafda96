/* Colour sums together with the shading rules around them. */
#include "support/testing.h"

#define YIN_YANG(size, sums) "{'size': " #size ", 'rules': [{'type': 'yin-yang'}, " sums "]}"
#define SHADED_SUM(line, number, sum)                                                              \
  "{'type': 'shaded-sum', '" line "': " #number ", 'sum': " #sum "}"

static const char bare_bottom[] = "shade(r6c1)=unshaded shade(r6c2)=unshaded shade(r6c3)=unshaded "
                                  "shade(r6c4)=unshaded";
static const char two_sides[] = YIN_YANG(4, SHADED_SUM("row", 1, 3) "," SHADED_SUM("row", 4, 4));
static const char lettered_island[] =
    "{'size': 4, 'rules': [{'type': 'island', 'cell': 'r1c1', 'sum': 'A'},"
    " {'type': 'unshaded-sum', 'row': 1, 'sum': 'A'}, {'type': 'unshaded-sum', 'row': 2, 'sum': "
    "'B'}]}";

START_TEST(pools_use_up_a_small_total) {
  const char *text = assert_fires("line-pools", YIN_YANG(6, SHADED_SUM("row", 5, 5)), bare_bottom,
                                  "shade(r5c5)=unshaded shade(r5c6)=unshaded");
  assert_contains(text, "at most two shaded cells: one more would make at least 1 + 2 + 3 = 6");
  assert_silent("line-pools", YIN_YANG(6, SHADED_SUM("row", 5, 6)), bare_bottom);
  assert_fires("line-pools", YIN_YANG(6, SHADED_SUM("row", 5, 2)), bare_bottom, "false");
}
END_TEST

START_TEST(two_mixed_sides_hold_both_changes_of_colour) {
  assert_fires("border-changes", two_sides, "shade(r2c1)=shaded",
               "shade(r1c1)=shaded shade(r4c1)=shaded shade(r3c4)=unshaded shade(r1c3)=unshaded");
  assert_fires("border-changes", YIN_YANG(6, SHADED_SUM("row", 1, 3) "," SHADED_SUM("row", 6, 10)),
               "", "shade(r1c3)=unshaded shade(r1c4)=unshaded");
  assert_silent("border-changes", YIN_YANG(4, SHADED_SUM("row", 1, 3) "," SHADED_SUM("row", 4, 10)),
                "shade(r2c1)=shaded");
}
END_TEST

START_TEST(an_island_with_its_rows_total_leaves_nothing) {
  assert_fires("line-islands", lettered_island,
               "shade(r1c1)=unshaded shade(r1c2)=shaded shade(r2c1)=shaded",
               "shade(r1c3)=shaded shade(r1c4)=shaded");
  assert_silent("line-islands", lettered_island, "shade(r1c1)=unshaded shade(r1c2)=shaded");
}
END_TEST

START_TEST(sums_among_shading_rules_are_sound) {
  assert_sound("border-changes", two_sides, 40);
  assert_sound("line-pools",
               "{'size': 4, 'rules': [{'type': 'nurikabe'}, {'type': 'island', 'cell': 'r1c1'},"
               " {'type': 'island', 'cell': 'r2c4'}, {'type': 'island', 'cell': 'r4c2'},"
               " {'type': 'unshaded-sum', 'row': 1, 'sum': 1}, {'type': 'unshaded-sum', 'row': 2, "
               "'sum': 'A'}]}",
               100);
  assert_sound("line-pools", YIN_YANG(6, SHADED_SUM("column", 2, 6)), 100);
  assert_sound("line-islands", lettered_island, 200);
}
END_TEST

SUITE("summed lines", pools_use_up_a_small_total, two_mixed_sides_hold_both_changes_of_colour,
      an_island_with_its_rows_total_leaves_nothing, sums_among_shading_rules_are_sound)
