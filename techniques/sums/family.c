#include "core/technique.h"

extern const Technique sum_remainder, lettered_total, cage_combinations, sum_partners,
    least_and_greatest, cage_layouts, locked_in_sum, sum_completion;

static const Technique *const techniques[] = {
    &sum_remainder, &lettered_total, &cage_combinations, &sum_partners, &least_and_greatest,
    &cage_layouts,  &locked_in_sum,  &sum_completion,    NULL};

const Family sums_family = {"sums", "Cages and sums", techniques};
