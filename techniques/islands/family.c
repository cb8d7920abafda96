#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family islands_family = {"islands", "Islands", techniques};
