/* Starting a solver from where a person has got to. */
#pragma once

#include "engine/solver.h"
#include "formats/position.h"

/* Reads options->state; without one the position is empty. `options` may be NULL. */
bool read_position(Solver *solver, const HenceOptions *options, Position *position,
                   HenceError *error);
/* Takes the facts as true, and returns those that were news. */
FactList enter_position(Solver *solver, FactList facts);
