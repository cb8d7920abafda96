#include "rules/rule.h"

const RuleType *const tallies_rules[] = {NULL};
