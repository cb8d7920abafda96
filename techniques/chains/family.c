#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family chains_family = {"chains", "Chains", techniques};
