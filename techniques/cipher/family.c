#include "core/technique.h"

extern const Technique letter_taken, letter_single, letter_subset;

static const Technique *const techniques[] = {&letter_taken, &letter_single, &letter_subset, NULL};

const Family cipher_family = {"cipher", "Ciphers", techniques};
