/* The surest way to a verdict. */
#pragma once

#include "engine/search.h"

/* Counts the ways to finish the solver's grid, and leaves the grid as it was. Sound logic and the
 * search take turns: a sum over many cages is beyond the search, and guessing is beyond logic. */
SearchResult decide(Solver *solver, int64_t budget);

/* The same, if this fact is true too. */
SearchResult decide_if(Solver *solver, Fact fact, int64_t budget);
