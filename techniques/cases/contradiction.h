#pragma once

#include "cases/trial.h"

extern const Technique contradiction;

/* The finding that the choice fails by this method, in the solver's findings. */
Finding *contradiction_finding(Solver *solver, Choice choice, Method method);

/* Ends the explanation of a choice whose trial, begun at `start`, has broken the solver. */
void explain_failed_choice(Why *why, Checkpoint start, Choice choice);
