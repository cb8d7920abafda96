#include "rules/rule.h"

const RuleType *const words_rules[] = {NULL};
