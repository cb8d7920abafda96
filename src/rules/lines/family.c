#include "rules/rule.h"

const RuleType *const lines_rules[] = {NULL};
