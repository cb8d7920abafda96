/* Any bytes as one puzzle. What is read must print as a puzzle file that reads again. */
#include "hence.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  HenceError error;
  HencePuzzle *puzzle = hence_read((const char *)bytes, length, NULL, &error);
  char *file = puzzle ? hence_puzzle_json(puzzle, &error) : NULL;
  HencePuzzle *again = file ? hence_read(file, strlen(file), NULL, &error) : NULL;
  if (puzzle && !again)
    abort();
  hence_puzzle_free(again);
  free(file);
  hence_puzzle_free(puzzle);
  return 0;
}
