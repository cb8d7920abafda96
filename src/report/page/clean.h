/* A puzzle's own words may hold anything, and must stay text wherever they are written. */
#pragma once

#include "core/text.h"

/* One line of valid UTF-8: white space becomes spaces, and other control characters and bad bytes
 * become U+FFFD. May return the string itself. */
const char *clean_line(Arena *arena, const char *string);
