#pragma once

#include "sums/rest.h"

/* For each open cell, the digits that the parity of the others allows; false if that says nothing.
 */
bool keep_by_parity(const Rest *rest, Values *kept);
