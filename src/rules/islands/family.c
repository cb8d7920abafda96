#include "rules/rule.h"

const RuleType *const islands_rules[] = {NULL};
