/* Links and payloads of f-puzzles and SudokuPad. */
#pragma once

#include "formats/puzzle_file.h"

bool link_recognised(const char *text);
Puzzle *link_read(Arena *arena, const char *text, const HenceReadOptions *options,
                  HenceError *error);

/* Fails if the outcome of a solve shows that the link was misread. `values` is the grid reached. */
bool provenance_allows(const Puzzle *puzzle, HenceStatus status, const Values *values,
                       HenceError *error);

/* What a solver had entered in an f-puzzles link, digits and centre marks, as facts such as
 * "r1c1=5" and "r1c2=3,4". Empty for a puzzle from anywhere else. */
StringList link_position(Arena *arena, const Puzzle *puzzle);
