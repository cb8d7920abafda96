#include "rules/islands/island.h"

const RuleType *const islands_rules[] = {&nurikabe_rule, &island_rule, &wall_rule,
                                         &clued_walls_rule, NULL};
