#include "support/testing.h"

#include <stdlib.h>

#define RULE(body) "{'size': 4, 'rules': [{'type': 'cave'}, {" body "}]}"

START_TEST(a_malformed_file_is_refused_with_the_place_and_the_cause) {
  static const char *const cases[][2] = {
      {"{'sise': 4}", "did you mean \"size\""},
      {"{'size': 4.5}", "\"size\" must be a whole number from 4 to 16"},
      {"{'size': 17}", "from 4 to 16"},
      {"{'rows': 5}", "\"columns\" must be"},
      {"{'rows': 5, 'columns': 5, 'givens': []}", "has no digits"},
      {"{'size': 4, 'givens': ['....', '....', '....']}", "has 3 rows"},
      {"{'size': 4, 'givens': ['....', '...', '....', '....']}",
       "row 2 of \"givens\" has 3 characters"},
      {"{'size': 4, 'givens': ['....', '..5.', '....', '....']}", "'5' at r2c3"},
      {"{'size': 4, 'symbols': 'AABC'}", "must be different"},
      {"{'size': 4, 'regions': ['aaaa', 'abbb', 'cccc', 'dddd']}", "the one too many being r2c1"},
      {"{'size': 4, 'candidates': {'r1c1': [5]}}", "from 1 to 4"},
      {"{'size': 4, 'candidates': {'r5c1': [1]}}", "\"r5c1\""},
      {"{'title': 3}", "\"title\" must be a string"},
      {RULE("'type': 'termo'"), "rule 2: unknown type \"termo\"; did you mean \"thermo\"?"},
      {RULE("'type': 'cage'"), "rule 2 (cage): \"cells\" is missing"},
      {RULE("'type': 'cage', 'cells': ['r1c1', 'r1c1']"), "r1c1 is listed twice"},
      {RULE("'type': 'cage', 'cells': ['r1c1'], 'sums': 3"), "did you mean \"sum\""},
      {RULE("'type': 'cage', 'cells': ['r1c1'], 'sum': '7..3'"), "a range such as"},
      {RULE("'type': 'view', 'cell': 'r1c1', 'colour': 'red'"), "\"shaded\" or \"unshaded\""},
      {RULE("'type': 'shaded-sum', 'row': 1, 'column': 1, 'sum': 3"), "not both"}};
  for (int i = 0; i < COUNT(cases); i++)
    assert_refused(cases[i][0], cases[i][1]);
}
END_TEST

START_TEST(regions_are_numbered_in_reading_order) {
  const Puzzle *puzzle = test_puzzle("{'size': 4, 'regions': ['zz..', 'zzaa', 'bbaa', 'bb..']}");
  ck_assert(!puzzle->has_boxes && puzzle->region_count == 3);
  ck_assert(puzzle->regions[2] == -1 && puzzle->regions[6] == 1 && puzzle->regions[8] == 2);
  const Puzzle *six = test_puzzle("{'size': 6}");
  ck_assert(six->has_boxes && six->regions[9] == 1 && six->regions[12] == 2 &&
            six->regions[35] == 5);
}
END_TEST

START_TEST(a_file_that_is_printed_reads_back_the_same) {
  HenceError error;
  char *first = hence_puzzle_json(test_puzzle("puzzles/killer/lettered.json"), &error);
  const char *kept = arena_string(test_arena(), first);
  free(first);
  char *second = hence_puzzle_json(test_puzzle(kept), &error);
  ck_assert_str_eq(second, kept);
  free(second);
}
END_TEST

START_TEST(a_file_marked_incomplete_is_not_solved) {
  HenceError error;
  ck_assert(!hence_solve(test_puzzle("{'incomplete': ['a purple line']}"), NULL, &error));
  assert_contains(error.message, "a purple line");
}
END_TEST

SUITE("puzzle file", a_malformed_file_is_refused_with_the_place_and_the_cause,
      regions_are_numbered_in_reading_order, a_file_that_is_printed_reads_back_the_same,
      a_file_marked_incomplete_is_not_solved)
