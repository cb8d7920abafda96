/* Phrases about what a clue sees. */
#pragma once

#include "shading/sight.h"

/* "upwards", "to the right". */
const char *way_name(int way);

/* "3", "2 to 5", "0, 2 or 3": each value plus `base`. */
void say_amounts(Why *why, Values amounts, int base);

typedef enum Bound { AT_LEAST, AT_MOST, EXACTLY } Bound;

/* How many cells the clue must see, as a clause: "r1c2 is at most 4, so it sees at most 4 cells".
 */
void say_need(Why *why, const Sight *sight, Bound bound);

/* "r1c1 sees different digits that add up to AB (from 12 to 39)" */
void say_total(Why *why, const View *view);

/* "2 upwards and 1 to the left", for the arms whose bit is in `ways`. False if there are none. */
bool say_arms(Why *why, const Values *arms, unsigned ways);

/* The arms whose least (AT_LEAST) or greatest (AT_MOST) length is not 0, as a sum with the clue's
 * own cell: "itself, 2 upwards and 1 to the left". Leaves out the arms whose bit is in `but`. */
void say_tally(Why *why, const Sight *sight, Bound bound, unsigned but);

/* Draws the arms at these lengths. */
void mark_arms(Why *why, const View *view, const Values *arms, Bound bound);
