#include "core/technique.h"

extern const Technique letter_taken, letter_single, letter_subset, shared_code;

static const Technique *const techniques[] = {&letter_taken, &letter_single, &letter_subset,
                                              &shared_code, NULL};

const Family cipher_family = {"cipher", "Ciphers", techniques};
