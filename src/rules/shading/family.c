#include "rules/shading/types.h"

const RuleType *const shading_rules[] = {&cave_rule,           &yin_yang_rule,         &view_rule,
                                         &distinct_walls_rule, &distinct_islands_rule, NULL};
