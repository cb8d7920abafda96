/* What the basic techniques together would make of a sum. */
#pragma once

#include "sums/ways.h"

/* The ways to fill at least one open cell or, if they are too many to list, just its bounds. */
void narrow_rest(const Rest *rest, Ways *ways);

/* Whether knowing that these terms come to this total would let a technique for sums strike a
 * candidate at once. */
bool would_strike(Scan *scan, const Term *terms, int count, Span total);
