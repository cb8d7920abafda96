#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family cases_family = {"cases", "Reasoning by cases", techniques};
