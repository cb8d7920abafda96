#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family voids_family = {"voids", "Voids", techniques};
