/* The ladder: at each moment, the easiest step there is. */
#pragma once

#include "engine/solver.h"

typedef struct Ladder Ladder;

Ladder *ladder_new(Solver *solver);

/* Applies the easiest finding; among equals, the one that achieves most and lies near the last.
 * Returns false if there is none, or if the solver is broken. */
bool ladder_step(Ladder *ladder);

/* A full grid may break a rule that no technique has looked at since the last step. If so, this
 * logs the contradiction. */
void ladder_confirm(Solver *solver);

/* Steps until there is no step, and says how things stand. */
HenceStatus ladder_climb(Ladder *ladder);
