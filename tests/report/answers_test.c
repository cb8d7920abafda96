#include "support/answers.h"
#include "support/testing.h"

START_TEST(a_hint_says_which_of_several_mistakes_it_explains) {
  HenceError error;
  HenceAnswer *answer = hence_hint(test_puzzle("puzzles/cave-sudoku/phistomefel.json"),
                                   &(HenceOptions){.state = "r5c7=2 r7c5=1"}, 3, &error);
  assert_contains(test_page(answer), "Why it is wrong that r");
}

SUITE("answers", a_hint_says_which_of_several_mistakes_it_explains)
