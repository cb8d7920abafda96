/* Phrases about what a clue sees. */
#pragma once

#include "shading/sight.h"

/* "upwards", "to the right". */
const char *way_name(int way);

/* "3", "2 to 5", "0, 1 or 3 to 8"; and "at most 4" for all from `floor` up to that. */
void say_amounts(Why *why, Values amounts, int floor);

/* The same, with "none" for 0 and "at least 2" for all from there to the most that is relevant. */
void say_bounded(Why *why, Values amounts, Span relevant);

typedef enum Bound { AT_LEAST, AT_MOST, EXACTLY } Bound;

/* How many cells the clue must see, as a clause: "The clue in r1c2 is at most 4". */
void say_need(Why *why, const Sight *sight, Bound bound);

/* "The clue in r1c1 sees different digits that add up to AB (12 to 39)" */
void say_view_total(Why *why, const View *view);

/* "2 upwards and at most 3 to the left", for the arms whose bit is in `ways`. */
void say_arms(Why *why, const Values *arms, unsigned ways);

/* The arms whose least (AT_LEAST) or greatest (AT_MOST) length is not 0, as a sum with the clue's
 * own cell: "itself, 2 upwards and 1 to the left". Leaves out the arms whose bit is in `but`. */
void say_tally(Why *why, const Sight *sight, Bound bound, unsigned but);

/* Whole sentences: what the clue needs, the lengths of its arms, what the argument leaves of them,
 * and the conclusions. */
void say_fit(Why *why, const Sight *given, SightArgument *argument);
/* "2 upwards", for the arms that the step concludes about. */
void say_fitted_arms(Why *why, const Fit *fit, unsigned ways);

/* Draws the arms at these lengths. */
void mark_arms(Why *why, const View *view, const Values *arms, Bound bound);
