/* What follows once some digits are known to be among the open cells of a sum. */
#pragma once

#include "sums/rest.h"

/* The digits that why->conclusions take from some cell. */
Values struck_digits(const Why *why);

void conclude_locked(Scan *scan, const Rest *rest, Values needed);
bool locked_proves(const Why *why, const Rest *rest, Values needed);
/* Ends the sentence that shows them to be needed, and draws the conclusion. */
void explain_locked(Why *why, const Rest *rest);
