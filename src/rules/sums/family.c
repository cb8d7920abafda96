#include "rules/rule.h"

const RuleType *const sums_rules[] = {NULL};
