#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family shading_family = {"shading", "Shading", techniques};
