#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family lines_family = {"lines", "Lines, dots and other marks", techniques};
