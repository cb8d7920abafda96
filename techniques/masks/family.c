#include "core/technique.h"

extern const Technique counted_digit, sometimes_or_never, mask_needed, masked_combinations,
    locked_in_masked_cage;

static const Technique *const techniques[] = {&counted_digit,         &sometimes_or_never,
                                              &mask_needed,           &masked_combinations,
                                              &locked_in_masked_cage, NULL};

const Family masks_family = {"masks", "Masks", techniques};
