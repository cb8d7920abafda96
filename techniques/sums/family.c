#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family sums_family = {"sums", "Cages and sums", techniques};
