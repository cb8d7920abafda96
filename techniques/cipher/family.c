#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family cipher_family = {"cipher", "Ciphers", techniques};
