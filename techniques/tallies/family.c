#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family tallies_family = {"tallies", "Totals over some of the cells", techniques};
