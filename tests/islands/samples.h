/* Puzzles for the island suites, put together from their clues. */
#pragma once

#include "shading/picture.h"

#define ISLAND(cell, keys) "{'type': 'island', 'cell': '" cell "'" keys "}"
#define WALL(cell, keys) "{'type': 'wall', 'cell': '" cell "'" keys "}"
#define RULE(type) "{'type': '" type "'},"
#define SIZE(size) ", 'size': " #size
#define DIGIT_SIZE ", 'size': 'digit'"
#define TOTAL(total) ", 'sum': '" #total "'"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are strings to be joined */
#define SHADING(side, rules) "{'rows': " #side ", 'columns': " #side ", 'rules': [" rules "]}"
#define NURIKABE(side, clues) SHADING(side, RULE("nurikabe") clues)
#define SUDOKU(size, rules) "{'size': " #size ", 'rules': [" rules "]}"
#define KILLER(size, clues) SUDOKU(size, RULE("distinct-islands") clues)
/* NOLINTEND(bugprone-macro-parentheses) */
