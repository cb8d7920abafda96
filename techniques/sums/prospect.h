#pragma once

#include "sums/rest.h"

/* Whether knowing that these terms come to this total would let a technique for sums strike a
 * candidate at once. */
bool would_strike(Scan *scan, const Term *terms, int count, Span total);
