/* The rule types of this family. */
#pragma once

#include "rules/rule.h"

extern const RuleType cave_rule, yin_yang_rule, view_rule;
extern const RuleType distinct_walls_rule, distinct_islands_rule;
