#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family masks_family = {"masks", "Masks", techniques};
