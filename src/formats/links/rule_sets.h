/* What a link's marks mean under the rule sets that its editors have no keys for. */
#pragma once

#include "formats/links/reading.h"

typedef struct RuleSet {
  const char *name;
  const char *rules[2]; /* those that need no clue */
  const char *sign;     /* a pattern that its setters' prose tends to match */
  const char *outside;  /* the rule that a total beside the grid stands for, or NULL */
  const char *line;     /* the rule that a plain line stands for, or NULL */
  bool has_cipher;
  void (*take_marks)(Reading *reading); /* optional */
} RuleSet;

/* NULL after failing. */
const RuleSet *rule_set_named(const char *name, HenceError *error);
/* The one that the prose seems to describe, or NULL. */
const RuleSet *rule_set_described(const Statements *said);
void rule_set_apply(Reading *reading);
