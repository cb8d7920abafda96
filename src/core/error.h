/* Saying why a call failed. */
#pragma once

#include "hence.h"

/* Sets the message and returns false, so that a check can end with `return fail(...)`. */
bool fail(HenceError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts the place, and a colon, before the message that is there. Returns false. */
bool fail_at(HenceError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Finds the known name that a misspelt one is closest to: offer each in turn. */
typedef struct Nearest {
  const char *typed, *best;
  int distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);
/* Fails with: unknown WHAT "typed"; did you mean "best"? */
bool fail_unknown(HenceError *error, const char *what, const Nearest *nearest);
