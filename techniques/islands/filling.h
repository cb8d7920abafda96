/* The sets of different digits that an island can hold to make its total. */
#pragma once

#include "islands/extent.h"

enum { MOST_FILLINGS = 12 };

/* What several calls of `fill_island` have found between them. */
typedef struct Fillings {
  Values sets[MOST_FILLINGS];
  int count;
  int room; /* for sets; one more makes it overflow */
  bool overflowed;
  Values letters[MAX_TOTAL_LETTERS]; /* the values that they give the total's letters */
} Fillings;

/* Adds the sets that can be laid out on so many cells, the clue's first, and adds to supported[i]
 * the digits that cell i has in them. Returns how many there are. */
int fill_island(Lens *lens, const Values *candidates, int count, Values *supported,
                Fillings *fillings);
void claim_letters(Lens *lens, const Values *letters);

/* "1 + 2 + 7 or 1 + 4 + 5", with each sum too where the total is not a plain number. */
void say_fillings(Why *why, Lens *lens, const Values *sets, int count);
