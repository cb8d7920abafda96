/* Fitting the four arms of a clue to its number exactly. */
#pragma once

#include "shading/sight.h"

/* Another clue on an arm, which has to fit too once that arm is `distance` long. */
typedef struct Sharing {
  int distance;
  const Sight *other;
  bool differ; /* the two cannot see equally many cells */
} Sharing;

/* Keeps the lengths and sizes that occur in some choice that adds up. `sharing`, which may be NULL,
 * concerns the arm `way`. */
Fit fit_lengths(const Sight *sight, int way, const Sharing *sharing);

/* The SightArgument that does just that, with no other clue. */
Fit fit_alone(const Why *why, const Sight *sight);
