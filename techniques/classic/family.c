#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family classic_family = {"classic", "Classic sudoku", techniques};
