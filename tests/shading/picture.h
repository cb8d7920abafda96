/* Shadings for tests, drawn as rows between bars: # is shaded, . unshaded and ? open. */
#pragma once

#include "support/testing.h"

/* The colours of the picture as facts, followed by `more`. */
static inline const char *shades_and(const char *picture, const char *more) {
  Text facts = {.arena = test_arena()};
  for (int row = 1, column = 1; *picture; picture++, column++)
    if (*picture == '|') {
      row++;
      column = 0;
    } else if (*picture != '?') {
      text_printf(&facts, "shade(r%dc%d)=%sshaded ", row, column, *picture == '#' ? "" : "un");
    }
  text_add(&facts, more);
  return text_string(&facts);
}

static inline const char *shades(const char *picture) {
  return shades_and(picture, "");
}
