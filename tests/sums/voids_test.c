#include "sums/puzzles.h"
#include "support/answers.h"

/* r1c1 is a void between two expanses; all the other cells are a second void. */
#define CORNER(right, below) PUZZLE(9, DARK_MATTER AND right AND below)
#define RIGHT_CELLS "'r1c2', 'r1c3', 'r1c4'"
#define BELOW_CELLS "'r2c1', 'r3c1', 'r4c1'"
#define LESS_RIGHT "sum(r1c1,-r1c2,-r1c3,-r1c4)"
#define LESS_BELOW "sum(r1c1,-r2c1,-r3c1,-r4c1)"

#define ROW(n)                                                                                     \
  LINE("cage", "'r" #n "c1', 'r" #n "c2', 'r" #n "c3', 'r" #n "c4', 'r" #n "c5', 'r" #n "c6'")

static const char lines[] = CORNER(LINE("renban", RIGHT_CELLS), ARROW("'r2c1'", "'r3c1', 'r4c1'"));
static const char caged[] = CORNER(CAGE(10, RIGHT_CELLS), LINE("thermo", BELOW_CELLS));

static const char loose[] = PUZZLE(
    6, DARK_MATTER AND LINE("cage", "'r4c1', 'r5c1', 'r6c1', 'r6c2'")
           AND LINE("thermo", "'r5c5', 'r4c5', 'r4c4'") AND LINE("thermo", "'r1c1', 'r2c1', 'r3c1'")
               AND LINE("renban", "'r5c6', 'r6c5', 'r6c6'") AND ARROW("'r2c3'", "'r3c3', 'r2c2'")
                   AND ARROW("'r1c5'", "'r2c5', 'r3c4'") AND LINE("cage", "'r2c6', 'r3c6', 'r4c6'")
                       AND ARROW("'r6c3'", "'r5c2', 'r4c3'"));

START_TEST(an_expanse_out_of_range_is_struck) {
  assert_contains(assert_fires("void-mismatch", caged, "", LESS_RIGHT "!=0"),
                  "The cage at r1c2 adds up to 10.");
  assert_silent("void-mismatch", CORNER(CAGE(9, RIGHT_CELLS), LINE("thermo", BELOW_CELLS)), "");
}
END_TEST

START_TEST(an_expanse_can_skip_the_totals_of_a_void) {
  assert_fires("void-mismatch", lines, "r1c1=7,8", LESS_RIGHT "!=0");
  assert_contains(assert_fires("void-mismatch", lines, "r1c1=7,9", LESS_BELOW "!=0"), "2 × r2c1");
  assert_silent("void-mismatch", lines, "r1c1=8,9");
}
END_TEST

START_TEST(the_last_partner_gives_an_equation) {
  assert_contains(assert_fires("last-partner", caged, LESS_RIGHT "!=0", LESS_BELOW "=0"),
                  "r1c1 = r2c1 + r3c1 + r4c1");
  assert_fires("last-partner", caged, LESS_RIGHT "!=0 " LESS_BELOW "!=0", "false");
  assert_silent("last-partner", loose, "");
}
END_TEST

START_TEST(a_void_has_a_total_of_some_partner) {
  assert_fires("void-totals", lines, "r2c1=3..9", "r1c1=6,8,9");
  assert_silent("void-totals", lines, "r1c1=6,8,9");
}
END_TEST

START_TEST(a_partner_has_a_total_of_its_void) {
  assert_fires("partner-totals", lines, LESS_RIGHT "=0", "r1c3=1..4");
  assert_silent("partner-totals", lines, "");
}
END_TEST

START_TEST(a_grid_with_no_expanse_is_broken) {
  ck_assert_int_eq(test_solve(PUZZLE(4, DARK_MATTER))->status, HENCE_BROKEN);
}
END_TEST

START_TEST(void_techniques_are_sound) {
  assert_sound("void-mismatch,void-totals,voids,sums", loose, 60);
  /* A void in the corner that borders only a thermo, and no other void. */
  assert_sound("last-partner,partner-totals,voids",
               PUZZLE(6, DARK_MATTER AND LINE("thermo", "'r1c3', 'r2c2', 'r2c1'")
                             AND LINE("cage", "'r1c4', 'r1c5', 'r1c6'")
                                 AND LINE("cage", "'r2c3', 'r2c4', 'r2c5', 'r2c6'") AND ROW(3)
                                     AND ROW(4) AND ROW(5) AND ROW(6)),
               240);
}
END_TEST

/* Free to repeat its digits, the line could match its void but for the digits of a row. */
START_TEST(an_expanse_that_is_left_out_of_a_conflict_binds_nothing) {
  HenceError error;
  HenceAnswer *answer =
      hence_check(test_puzzle("{'size': 4, 'rules': [{'type': 'dark-matter'},"
                              " {'type': 'renban', 'cells': ['r2c1', 'r3c2', 'r2c2', 'r2c3']}]}"),
                  NULL, &error);
  assert_contains(test_answer(answer, hence_answer_json(answer, &error)),
                  "The four digits of the renban at r2c1 make at most 16");
}
END_TEST

SUITE("voids", an_expanse_that_is_left_out_of_a_conflict_binds_nothing,
      an_expanse_out_of_range_is_struck, an_expanse_can_skip_the_totals_of_a_void,
      the_last_partner_gives_an_equation, a_void_has_a_total_of_some_partner,
      a_partner_has_a_total_of_its_void, a_grid_with_no_expanse_is_broken,
      void_techniques_are_sound)
