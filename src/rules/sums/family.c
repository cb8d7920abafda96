#include "rules/rule.h"

extern const RuleType cage_rule;

const RuleType *const sums_rules[] = {&cage_rule, NULL};
