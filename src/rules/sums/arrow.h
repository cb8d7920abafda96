/* An arrow: each arm adds up to the number in the circle. */
#pragma once

#include "rules/rule.h"

typedef struct Arm {
  const Cell *cells;
  int count;
} Arm;

/* The `own` of an arrow's rule, whose `cells` are the circle's and then the arms', each once. */
typedef struct Arrow {
  Arm circle;
  LIST(Arm) arms;
} Arrow;

extern const RuleType arrow_rule;

/* What one of the circle's digits counts for: 1, 10, 100. */
int place_value(const Arrow *arrow, int index);
