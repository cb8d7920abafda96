/* Addresses, lz-string, the short notation, f-puzzles and SudokuPad, under each rule set. Most of
 * its seeds are unpacked, since a change to packed bytes seldom leaves a puzzle. */
#include "fuzz/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  static const char *const rule_sets[8] = {"cave-sudoku", "flaschenpost", "masquerade",
                                           "dark-matter"};
  try_reading(bytes, length, rule_sets[length % COUNT(rule_sets)]);
  return 0;
}
