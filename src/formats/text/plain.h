/* A puzzle or a position in plain text: a grid, with perhaps a title, remarks and word clues. */
#pragma once

#include "formats/text/grid.h"

#include <cjson/cJSON.h>

/* Returns the puzzle file, or NULL after failing. */
cJSON *plain_puzzle(Lines *lines, HenceError *error);

/* A solver's position in a puzzle of this size and these symbols, by cell; NULL after failing.
 * Where the text shows the puzzle and then the same grid further on, this is the last of them. */
const GridCell *plain_position(Lines *lines, int size, const char *symbols, HenceError *error);
