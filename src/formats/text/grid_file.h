/* A grid that was read, as keys of the puzzle file. */
#pragma once

#include "formats/text/grid.h"

#include <cjson/cJSON.h>

/* Adds "size" and "givens", and "symbols" and "candidates" where it needs them. */
void grid_add_to_file(Arena *arena, cJSON *file, const TextGrid *grid);
/* Row and column count from 0. */
const char *cell_name(Arena *arena, int row, int column);
