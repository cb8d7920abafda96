#include "core/technique.h"

extern const Technique hidden_single, no_repeat, naked_single;

static const Technique *const techniques[] = {&hidden_single, &no_repeat, &naked_single, NULL};

const Family classic_family = {"classic", "Classic sudoku", techniques};
