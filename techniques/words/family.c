#include "core/technique.h"

static const Technique *const techniques[] = {NULL};

const Family words_family = {"words", "Words", techniques};
