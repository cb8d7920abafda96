/* How much work a solve is for a person. docs/rating.md explains the model. */
#pragma once

#include "engine/solver.h"

/* For a classic, roughly in seconds. The solver stands where the steps begin, and is left there. */
int measure_effort(Solver *solver, StepList steps);
