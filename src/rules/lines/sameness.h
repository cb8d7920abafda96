/* Two cells that a step may show to hold the same digit, whatever it is. The scope is the two cells
 * and the sum unknown for their difference; it binds them once that is known to be 0. */
#pragma once

#include "core/model.h"

enum { MOST_SAMENESSES = 128 };

extern const PrimitiveKind sameness_primitive;

/* For the lowering of a rule under which digits are worth tracking before they are known. */
void expect_sameness(Model *model);
/* The fact that the two cells are equal, with its primitive added if it is new. Its unknown is
 * NO_UNKNOWN if there is no room. */
Fact add_sameness(Model *model, Cell a, Cell b);
Fact sameness_fact(const Model *model, const Primitive *sameness);
