/* The order in which a reader meets the steps. */
#pragma once

#include "core/step.h"

/* The ladder strikes out a candidate as soon as it can, which may be long before that matters. This
 * moves each step that settles nothing down to where it is first used, so that it stands beside its
 * purpose, but never past a step that settles a cell which its words name. */
void order_steps(Arena *arena, const Model *model, StepList steps);
