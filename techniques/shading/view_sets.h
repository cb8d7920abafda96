/* The sets of digits that a clue with a total could see. */
#pragma once

#include "shading/sight.h"

enum { MAX_LISTED_SETS = 12 };

typedef struct ViewSets {
  Values sets[MAX_LISTED_SETS];
  int count;
  int tried; /* the sets that add up, whether or not they fit the cells */

  /* What they leave between them. */
  Fit fit;
  Cell sure[MAX_SIZE]; /* the cells that it surely sees */
  Values sure_digits[MAX_SIZE];
  int sure_count;
  Values letters[MAX_TOTAL_LETTERS];
  Values locked;
  Values needed; /* the digits that are in every set */
} ViewSets;

/* Lists those that have all the `locked` digits in cells that are surely seen. False if there are
 * too many for a person to list. */
bool list_view_sets(ViewSets *sets, const Sight *sight, const Model *model, const Values *values,
                    Values locked);

/* How much harder a step is for having to list them. */
static inline int listing_difficulty(const ViewSets *sets) {
  return sets->count + sets->tried / 2 + (sets->sure_count > 3) * 2;
}

/* States the clue and its sets, in whole sentences. */
void say_view_sets(Why *why, const Sight *sight, const ViewSets *sets);
