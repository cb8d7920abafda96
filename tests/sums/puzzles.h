/* Small puzzles for the tests of sums, put together from their rules. */
#pragma once

#include "support/testing.h"

#define PUZZLE(size, rules) "{'size': " #size ", 'rules': [" rules "]}"
#define CAGE(sum, cells) "{'type': 'cage', 'sum': " #sum ", 'cells': [" cells "]}"
#define DIAGONAL(sum, cells) "{'type': 'little-killer', 'sum': " #sum ", 'cells': [" cells "]}"
#define ARROW(circle, arm) "{'type': 'arrow', 'circle': [" circle "], 'arms': [[" arm "]]}"
#define LINE(type, cells) "{'type': '" type "', 'cells': [" cells "]}"
#define AND ", "

#define ROW_PAIR "'r1c1', 'r1c2'"
#define ROW_TRIPLE "'r1c1', 'r1c2', 'r1c3'"
#define MASKS "{'type': 'masks'}"
#define DARK_MATTER "{'type': 'dark-matter'}"

/* A grid cut at random into cages of up to four cells, with the totals of one solution. So many in
 * a hundred of the cages are left out. */
const char *random_killer(int size, uint64_t seed, int left_out);
