#include "support/testing.h"

START_TEST(a_game_id_is_read) {
  const Puzzle *puzzle = test_puzzle("2x2:a1_2l4\n");
  ck_assert_int_eq(puzzle->layout.size, 4);
  ck_assert(puzzle->givens[1] == 1 && puzzle->givens[2] == 2 && puzzle->givens[15] == 4);
  assert_refused("2x2:a1_2", "has 3 cells, but its grid has 16");
  assert_refused("2x2:a7n", "column 6");
  assert_refused("2x2x:p", "only plain sudokus");
  assert_refused("3x3#123", "random seed");
}
END_TEST

static const Puzzle *wiki(const char *start, const char *filler) {
  Text text = {.arena = test_arena()};
  text_add(&text, start);
  for (int cell = 2; cell < 81; cell++)
    text_add(&text, filler);
  return test_puzzle(text_string(&text));
}

START_TEST(a_sudokuwiki_string_gives_its_givens_alone) {
  /* A given 5, then a 5 that was placed. */
  const Puzzle *puzzle = wiki("S9B050e", "ep");
  ck_assert(puzzle->givens[0] == 5 && !puzzle->givens[1] && !puzzle->givens[2]);
  puzzle = wiki("https://www.sudokuwiki.org/sudoku.htm?bd=1110", "vu");
  ck_assert(puzzle->givens[0] == 5 && !puzzle->givens[1] && !puzzle->givens[2]);
}
END_TEST

SUITE("packed", a_game_id_is_read, a_sudokuwiki_string_gives_its_givens_alone)
