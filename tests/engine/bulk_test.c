#include "support/testing.h"

START_TEST(rules_that_would_fill_the_memory_are_refused) {
  Text file = {.arena = test_arena()};
  text_add(&file, "{'rows': 64, 'columns': 64, 'rules': [{'type': 'nurikabe'}");
  for (int cell = 0; cell < 64 * 64; cell++)
    text_printf(&file, ", {'type': 'island', 'cell': 'r%dc%d'}", cell / 64 + 1, cell % 64 + 1);
  text_add(&file, "]}");
  HenceError error;
  ck_assert(!hence_solve(test_puzzle(file.bytes), NULL, &error));
  assert_contains(error.message, "over 80 MB, which is the limit");
}

SUITE("bulk", rules_that_would_fill_the_memory_are_refused)
