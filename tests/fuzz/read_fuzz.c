/* Plain text, puzz.link, packed grids and the puzzle file. */
#include "fuzz/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  try_reading(bytes, length, NULL);
  return 0;
}
