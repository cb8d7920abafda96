/* What the rules of lines and marks mean on a finished grid, and the clues that cannot be. */
#include "clues.h"

/* 1 2 3 | 4 5 6
 * 4 5 6 | 1 2 3
 * 2 3 1 | 5 6 4
 * 5 6 4 | 2 3 1
 * 3 1 2 | 6 4 5
 * 6 4 5 | 3 1 2 */
#define FINISHED "'givens':['123456','456123','231564','564231','312645','645312']"

static const struct {
  const char *obeyed, *broken;
} rules[] = {
    {LINE("thermo", "'r1c1','r1c2','r2c3'"), LINE("thermo", "'r1c3','r2c3','r3c2'")},
    {LINE("slow-thermo", "'r1c4','r2c1','r2c2'"), LINE("thermo", "'r1c4','r2c1','r2c2'")},
    {LINE("renban", "'r3c1','r3c2','r3c3'"), LINE("renban", "'r1c2','r1c3','r2c2'")},
    {LINE("nabner", "'r2c3','r2c4','r1c4'"), LINE("nabner", "'r2c2','r3c2','r2c1'")},
    {LINE("whisper", "'r1c3','r2c3','r2c4'"), CLUE("whisper", "'r1c3','r2c3'", "'value':4")},
    {LINE("palindrome", "'r2c4','r2c3','r3c3'"), LINE("palindrome", "'r2c4','r2c3','r3c2'")},
    {LINE("entropic", "'r2c4','r1c4','r1c5','r2c5'"), LINE("entropic", "'r2c4','r1c4','r2c5'")},
    {LINE("modular", "'r1c1','r1c2','r1c3','r1c4'"), LINE("modular", "'r1c1','r1c2','r2c1'")},
    {LINE("between", "'r1c2','r1c3','r1c4'"), LINE("between", "'r1c4','r2c1','r2c2'")},
    {LINE("lockout", "'r1c2','r1c1','r2c2'"), LINE("lockout", "'r1c2','r1c1','r2c1'")},
    {LINE("region-sum", "'r1c2','r1c3','r2c4','r1c4'"), LINE("region-sum", "'r1c3','r1c4'")},
    {LINE("region-sum", "'r1c2','r2c4','r1c4','r1c3','r1c2'"),
     LINE("region-sum", "'r1c2','r2c4','r1c4','r1c3'")},
    {LINE("zipper", "'r1c1','r2c1','r3c2'"), LINE("zipper", "'r1c1','r1c2','r1c3','r2c3'")},
    {LINE("double-arrow", "'r1c1','r1c2','r1c3','r1c4'"),
     LINE("double-arrow", "'r1c1','r1c2','r1c3'")},
    {CLUE("difference", "'r1c1','r2c1'", "'value':3"), LINE("difference", "'r1c1','r2c1'")},
    {LINE("ratio", "'r1c3','r2c3'"), LINE("ratio", "'r1c2','r2c2'")},
    {CLUE("xv", "'r1c2','r1c3'", "'sum':5"), CLUE("xv", "'r1c2','r1c3'", "'sum':10")},
    {LINE("inequality", "'r1c2','r1c1'"), LINE("inequality", "'r1c1','r1c2'")},
    {CELL("maximum", "r2c3"), CELL("maximum", "r2c2")},
    {CELL("minimum", "r2c4"), CELL("minimum", "r2c5")},
    {CELL("odd", "r1c1"), CELL("even", "r1c1")},
    {CLUE("quadruple", SQUARE, "'values':[1,1,5]"), CLUE("quadruple", SQUARE, "'values':[5,5]")},
    {CLUE("clone", "'r1c1','r1c2'", "'copy':['r2c4','r2c5']"),
     CLUE("clone", "'r1c1','r1c2'", "'copy':['r2c5','r2c4']")},
    {CLUE("sandwich", ROW, "'sum':0"), CLUE("sandwich", COLUMN, "'sum':1")},
    {CLUE("skyscraper", ROW, "'value':2"), CLUE("skyscraper", COLUMN, "'value':3")},
    {CELL("column-index", "r2c1"), CELL("column-index", "r3c1")},
    {CELL("row-index", "r1c1"), CELL("row-index", "r2c1")},
    {CELL("box-index", "r2c1"), CELL("box-index", "r3c1")},
    {LINE("extra-region", "'r1c1','r6c6'"), LINE("extra-region", "'r1c1','r3c3'")},
    {"{'type':'no-ratio','values':[7]}", "{'type':'no-ratio'}"},
    {"{'type':'no-xv','values':[12]}", "{'type':'no-xv'}"},
    {"{'type':'disjoint-groups'}", "{'type':'diagonal','direction':'falling'}"},
    {"", "{'type':'anti-king'}"},
    {"", "{'type':'anti-knight'}"},
    {"", "{'type':'non-consecutive'}"},
};

/* The rule's own check and the techniques of the search must agree. */
static void assert_judged(const char *rule, bool obeyed) {
  Text puzzle = {.arena = test_arena()};
  text_printf(&puzzle, "{'size':6," FINISHED ",'rules':[%s]}", rule);
  Solver *solver = test_position(puzzle.bytes, "");
  Source broken;
  ck_assert_msg(puzzle_check(solver->model, solver->grid->values, &broken) == obeyed, "%s", rule);
  solver_propagate(solver, solver_agenda(solver, USE_QUICK),
                   (Propagation){.limit = ANY_DIFFICULTY});
  ck_assert_msg(solver->broken != obeyed, "the techniques misjudge %s", rule);
}

START_TEST(each_rule_judges_a_finished_grid) {
  for (int i = 0; i < COUNT(rules); i++) {
    assert_judged(rules[i].obeyed, true);
    assert_judged(rules[i].broken, false);
  }
}

START_TEST(clues_that_cannot_be_are_refused) {
  assert_refused(SIX(LINE("thermo", "'r1c1','r1c2','r1c1'")), "twice");
  assert_refused(SIX(LINE("difference", "'r1c1','r1c3'")), "two cells that touch");
  assert_refused(SIX(LINE("ratio", "'r1c1'")), "two cells that touch");
  assert_refused(SIX(CLUE("xv", PAIR, "'sum':'5..10'")), "must be a number");
  assert_refused(SIX(LINE("between", "'r1c1'")), "at least two cells");
  assert_refused(SIX(LINE("double-arrow", PAIR)), "two circles");
  assert_refused(SIX(CLUE("clone", PAIR, "'copy':['r5c5']")), "as many cells");
  assert_refused(SIX(CLUE("quadruple", SQUARE, "'values':[7]")), "from 1 to 6");
  assert_refused(SIX(CLUE("quadruple", SQUARE, "'values':[1,2,3,4,5]")), "more \"values\"");
  assert_refused(SIX(CLUE("sandwich", FOUR, "'sum':5")), "whole row or column");
  assert_refused(SIX(CLUE("skyscraper", ROW, "'value':7")), "at most 6");
  assert_refused(SIX("{'type':'diagonal','direction':'up'}"), "\"rising\" or \"falling\"");
  assert_refused(SIX("{'type':'no-xv','values':[]}"), "empty");
}

START_TEST(a_line_longer_than_the_digits_is_broken) {
#define SEVEN ROW ",'r3c1'"
  ck_assert_int_eq(test_solve(SIX(LINE("thermo", SEVEN)))->status, HENCE_BROKEN);
  ck_assert_int_eq(test_solve(SIX(LINE("renban", SEVEN)))->status, HENCE_BROKEN);
  ck_assert_int_eq(test_solve(SIX(CLUE("sandwich", ROW, "'sum':99")))->status, HENCE_BROKEN);
  ck_assert_int_eq(test_solve(SIX(CLUE("whisper", PAIR, "'value':99")))->status, HENCE_BROKEN);
}

SUITE("lines rules", each_rule_judges_a_finished_grid, clues_that_cannot_be_are_refused,
      a_line_longer_than_the_digits_is_broken)
