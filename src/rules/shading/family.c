#include "rules/rule.h"

const RuleType *const shading_rules[] = {NULL};
