/* Any bytes as a collection. Its entries must come in the order of their lines. */
#include "hence.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  FILE *file = length ? fmemopen((void *)bytes, length, "r") : NULL;
  if (!file)
    return 0;
  HenceError error;
  HenceCollection *collection = hence_collection_open(file, &error);
  long line = 0;
  for (HenceEntry entry; hence_collection_next(collection, &entry, &error) && entry.text;) {
    if (entry.line <= line)
      abort();
    line = entry.line;
    hence_puzzle_free(hence_read_entry(&entry, NULL, &error));
  }
  hence_collection_free(collection);
  fclose(file);
  return 0;
}
