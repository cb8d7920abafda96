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
