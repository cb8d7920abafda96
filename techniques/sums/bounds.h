#pragma once

#include "sums/extremes.h"

/* For each open cell, the digits that do not pass the total when the others are at this extreme. */
void keep_within_bounds(const Rest *rest, const Groups *groups, Side side, Values *kept);
