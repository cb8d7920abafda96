#include "rules/sums/masks.h"
#include "sums/puzzles.h"

#define MASKED(rules) PUZZLE(9, MASKS AND rules)

START_TEST(a_counted_digit_is_not_an_always_digit) {
  assert_contains(assert_fires("counted-digit", MASKED(CAGE(17, ROW_PAIR)), "",
                               "mask(8)!=always mask(9)!=always"),
                  "8 + 9 with nothing masked");
  assert_silent("counted-digit", MASKED(CAGE(15, ROW_PAIR)), "");
}
END_TEST

START_TEST(a_digit_counted_beside_a_mask_never_wears_one) {
  assert_fires("sometimes-or-never", MASKED(CAGE(1, ROW_TRIPLE)), "", "mask(1)=never");
  assert_silent("sometimes-or-never", MASKED(CAGE(3, ROW_TRIPLE)), "");
  assert_silent("sometimes-or-never", MASKED(CAGE(17, ROW_PAIR)), "");
}
END_TEST

START_TEST(a_digit_above_the_total_is_masked) {
  assert_fires("mask-needed", MASKED(CAGE(3, ROW_PAIR)), "r1c1=7", "mask(7)=always");
  assert_fires("mask-needed", MASKED(CAGE(0, ROW_PAIR)), "r1c1=7", "mask(7)!=never");
  assert_silent("mask-needed", MASKED(CAGE(9, ROW_PAIR)), "r1c1=7");
}
END_TEST

START_TEST(a_cell_keeps_the_digits_of_some_reading) {
  assert_fires("masked-combinations", MASKED(CAGE(0, ROW_PAIR)), "mask(4)=never", "r1c1!=4");
  assert_fires("masked-combinations", MASKED(CAGE(18, ROW_PAIR)), "", "false");
  assert_silent("masked-combinations", MASKED(CAGE(4, ROW_PAIR)), "mask(4)=never");
}
END_TEST

START_TEST(a_masked_cage_locks_a_digit) {
  assert_fires("locked-in-masked-cage", MASKED(CAGE(2, ROW_TRIPLE)), "", "r1c9!=2 r3c3!=2");
  assert_silent("locked-in-masked-cage", MASKED(CAGE(3, ROW_TRIPLE)), "");
}
END_TEST

#define FULL_ROW(last)                                                                             \
  MASKED(CAGE(12, ROW_TRIPLE) AND CAGE(20, "'r1c4', 'r1c5', 'r1c6'")                               \
             AND CAGE(last, "'r1c7', 'r1c8', 'r1c9'"))

START_TEST(the_deficit_of_a_house_is_its_masked_digits) {
  assert_contains(assert_fires("mask-deficit", FULL_ROW(9), "", "mask(2)!=always mask(5)!=always"),
                  "leaves 4 for their masked digits");
  assert_fires("mask-deficit", FULL_ROW(11), "", "mask(2)!=never");
  assert_silent("mask-deficit", FULL_ROW(0), "");
}
END_TEST

START_TEST(other_totals_count_masked_digits) {
  assert_fires("remainder", MASKED(DIAGONAL(9, ROW_PAIR)), "mask(4)=always r1c1=4", "r1c2=5");
}
END_TEST

START_TEST(a_role_that_masks_nothing_may_stay_open) {
  const HenceWalkthrough *walkthrough = test_solve(
      "{'size': 4, 'givens': ['1234', '3412', '2143', '432.'], 'rules': [" MASKS AND CAGE(
          3, ROW_PAIR) AND CAGE(7, "'r1c3', 'r1c4'") "]}");
  ck_assert_int_eq(walkthrough->status, HENCE_SOLVED);
  Grid *grid = walkthrough_opening(walkthrough, test_arena());
  Text remarks = {.arena = test_arena()};
  masks_rule.tell_found(NULL, grid->model, grid->values, &remarks);
  assert_contains(remarks.bytes, "The role of 1 stays open");
}
END_TEST

START_TEST(mask_techniques_are_sound) {
  assert_sound("counted-digit,sometimes-or-never,mask-needed,masked-combinations,locked-in-masked-"
               "cage,mask-deficit",
               PUZZLE(6, MASKS AND CAGE(5, ROW_TRIPLE) AND CAGE(10, "'r1c4', 'r1c5'") AND CAGE(
                             7, "'r3c1', 'r3c2'") AND CAGE('0..4', "'r5c1', 'r5c2', 'r6c1'")),
               90);
}
END_TEST

SUITE("masks", a_counted_digit_is_not_an_always_digit,
      a_digit_counted_beside_a_mask_never_wears_one, a_digit_above_the_total_is_masked,
      a_cell_keeps_the_digits_of_some_reading, a_masked_cage_locks_a_digit,
      the_deficit_of_a_house_is_its_masked_digits, other_totals_count_masked_digits,
      a_role_that_masks_nothing_may_stay_open, mask_techniques_are_sound)
