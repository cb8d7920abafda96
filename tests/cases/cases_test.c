#include "support/testing.h"

/* Cases apply to puzzles with a rule of their own, however idle. */
#define CAGED(size) "{'size': " #size ", 'rules': [{'type': 'cage', 'cells': ['r1c1', 'r2c2']}]}"

/* r1c1 is 1 or 2; the one puts a 3 in r1c5 and the other a 3 in r5c1. */
static const char wing[] = "r1c1=1,2 r1c5=1,3 r5c1=2,3";
static const char broken_wing[] = "r1c1=1,2,4 r1c5=1,3 r5c1=2,3";

START_TEST(an_assumption_that_fails_is_ruled_out) {
  const char *text = assert_fires("contradiction", CAGED(9), wing, "r5c5!=3");
  assert_contains(text, "If r5c5 is 3, a contradiction follows in");
  assert_silent("contradiction", CAGED(9), broken_wing);
}
END_TEST

START_TEST(digits_that_fail_alike_are_ruled_out_together) {
  assert_fires("contradiction",
               "{'rules': [{'type': 'shaded-sum', 'row': 1, 'sum': 7}, {'type': 'unshaded-sum', "
               "'column': 1, 'sum': 7}]}",
               "", "r1c1!=8,9");
}
END_TEST

START_TEST(what_every_case_leads_to_is_true) {
  assert_contains(assert_fires("common-outcome", CAGED(9), wing, "r5c5!=3"),
                  "Either way, r5c5 cannot be 3.");
  assert_silent("common-outcome", CAGED(9), broken_wing);
}
END_TEST

START_TEST(cases_nest_where_nothing_else_is_left) {
  const HenceWalkthrough *walkthrough =
      test_solve_with("puzzles/classic/dynamic-chains.json",
                      &(HenceOptions){.only = "hidden-single,naked-single,cases"});
  ck_assert_int_eq(walkthrough->status, HENCE_SOLVED);
  for (int i = 0; i < walkthrough->steps.count; i++)
    if (walkthrough->steps.items[i].cases.count)
      assert_follows(walkthrough->model, &walkthrough->steps.items[i]);
  assert_silent("nested-contradiction", "{'size': 4}", "r1c1=1");
}
END_TEST

START_TEST(cases_are_sound) {
  assert_sound("contradiction,common-outcome,nested-contradiction", CAGED(4), 40);
  assert_sound("contradiction,common-outcome",
               "{'size': 4, 'rules': [{'type': 'cave'}, {'type': 'distinct-walls'},"
               " {'type': 'view', 'cell': 'r2c2', 'size': 'digit'}, {'type': 'view', 'cell': "
               "'r4c3', 'size': 'digit'}]}",
               20);
}
END_TEST

SUITE("cases", an_assumption_that_fails_is_ruled_out, digits_that_fail_alike_are_ruled_out_together,
      what_every_case_leads_to_is_true, cases_nest_where_nothing_else_is_left, cases_are_sound)
