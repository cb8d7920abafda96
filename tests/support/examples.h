/* Patterns on an empty 9x9 grid. Beside facts, a position may have "7@r2:25": in row 2, the 7 can
 * go only in the second and fifth cell. Columns are c and boxes b. */
#pragma once

#include "support/testing.h"

typedef struct Example {
  const char *technique;
  const char *common; /* most of the position */
  const char *hit;    /* the rest of it */
  const char *miss;   /* what makes it a near miss instead */
  const char *conclusions, *words;
} Example;

/* Asserts of each that the technique fires with these words, and that the near miss is silent. */
void assert_examples(const Example *examples, int count);
