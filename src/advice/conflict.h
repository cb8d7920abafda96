/* Why a puzzle has no solution. */
#pragma once

#include "advice/answer.h"

/* Fills in the answer's conflict, its steps to the contradiction, and the clues that would mend it.
 */
void find_conflict(HenceAnswer *answer, int64_t budget);
