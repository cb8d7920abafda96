/* Collections of puzzles, read as a stream. */
#ifndef HENCE_INPUT_H
#define HENCE_INPUT_H

#include "hence.h"

#include <stdio.h>

#pragma GCC visibility push(default)

/* The most bytes that the text of one puzzle may have. */
#define HENCE_MAX_INPUT (4 << 20)

/* Puzzles one after another: a grid or a link a line, grids of several lines, or JSON objects. It
 * holds only about one puzzle in memory. */
typedef struct HenceCollection HenceCollection;

/* The text of one puzzle, or of something in the collection that may turn out to be none. */
typedef struct HenceEntry {
  const char *text; /* NULL after the last entry */
  size_t length;
  long line; /* on which it starts, from 1 */
} HenceEntry;

/* The file stays open, and no other thread may use it meanwhile. */
HenceCollection *hence_collection_open(FILE *file, HenceError *error);
/* The entry's text lasts until the next call. Fails only if the file cannot be read. */
bool hence_collection_next(HenceCollection *collection, HenceEntry *entry, HenceError *error);
void hence_collection_free(HenceCollection *collection);

/* As hence_read, but each message names a line of the collection. */
HencePuzzle *hence_read_entry(const HenceEntry *entry, const HenceReadOptions *options,
                              HenceError *error);

#pragma GCC visibility pop
#endif
