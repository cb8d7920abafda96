#include "rules/words/word.h"

const RuleType *const words_rules[] = {&word_rule, NULL};
