#include "core/technique.h"

extern const Technique counted_digit, sometimes_or_never, mask_needed, masked_combinations,
    locked_in_masked_cage, mask_deficit;

static const Technique *const techniques[] = {
    &counted_digit,         &sometimes_or_never, &mask_needed, &masked_combinations,
    &locked_in_masked_cage, &mask_deficit,       NULL};

const Family masks_family = {"masks", "Masks", techniques};
