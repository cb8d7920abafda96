/* The relation between two cells, and the rules that are nothing else: dots, whispers, clones. */
#pragma once

#include "rules/rule.h"

typedef struct Relation {
  const char *clue;  /* what demands it, for a sentence that names the cells: "the white dot" */
  const char *claim; /* between the two cells in a sentence: "is greater than" */
  bool is_ban;       /* the claim is a denial, so a list after it ends with "or" */
  bool is_equality;
  Values allowed[MAX_SIZE + 1]; /* by the first cell's digit: what the second may be */
} Relation;

/* What one cell demands of some others under one rule. Each of them has a tie back to it, so a tie
 * is looked at again only when its hub changes. */
typedef struct Tie {
  Primitive base;
  const Relation *relation;
  Cell hub;
  const Cell *others;
  int count;
} Tie;

extern const PrimitiveKind tie_primitive;
/* A tie that only spells out what another primitive of its rule enforces already. It is there for
 * the techniques that combine the ties of several rules. */
extern const PrimitiveKind implied_tie_primitive;

/* Whether the second digit may go with the first. */
typedef bool PairTest(int first, int second, const void *context);

Relation *relation_new(Model *model, const char *clue, const char *claim, PairTest *holds,
                       const void *context);
void add_tie(Model *model, const PrimitiveKind *kind, const Relation *relation, Cell hub,
             CellSet others);

typedef struct Pairs Pairs;

/* A rule that lists pairs of cells and makes the same demand of each pair. */
typedef struct PairRule {
  RuleType type; /* with `check_pairs`, and `lower_pairs` or something that calls it */
  void (*list)(const Rule *rule, const Model *model, Pairs *pairs);
  PairTest *holds; /* its context is the Rule */
  /* Relation.claim, with %d for the rule's value, and the same seen from the second cell if that is
   * not the same. */
  const char *claim, *converse;
} PairRule;

bool is_greater(int first, int second, const void *context);
/* The last fields of a PairRule whose first cells are the greater. */
#define GREATER_THAN .holds = is_greater, .claim = "is greater than", .converse = "is less than"

/* For `list`. */
void pairs_add(Pairs *pairs, Cell first, Cell second);
/* A `list` of the cells that follow each other in the rule's own. */
void list_neighbours(const Rule *rule, const Model *model, Pairs *pairs);

bool check_pairs(const Rule *rule, const Model *model, const Values *values);
void lower_pairs(const Rule *rule, Model *model);
/* The same, with other words for Relation.clue than the type's noun. */
void lower_pairs_as(const Rule *rule, Model *model, const char *clue);
/* The same for a symmetric rule whose claim is a denial. */
void lower_ban(const Rule *rule, Model *model, const char *claim);
/* Lowers each pair to a Distinct instead. */
void lower_distinct_pairs(const Rule *rule, Model *model);
