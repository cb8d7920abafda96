#include "core/technique.h"

extern const Technique contradiction, common_outcome, nested_contradiction;

static const Technique *const techniques[] = {&contradiction, &common_outcome,
                                              &nested_contradiction, NULL};

const Family cases_family = {"cases", "Reasoning by cases", techniques};
