/* Rules that only the prose can state. With no drawing to bear them out, they are taken only from a
 * sentence that is plain or nearly so. */
#include "formats/links/fields.h"
#include "formats/links/recover/recover.h"
#include "formats/links/sources.h"

#include <string.h>

enum { MOST_STRANGE_WORDS = 4 };

static bool is_firm(const Reading *reading, const Statement *statement) {
  return statement && statement->strange <= (reading->has_keys ? 0 : MOST_STRANGE_WORDS);
}

static bool states(const Reading *reading, Topic topic) {
  return is_firm(reading, statement_on(&reading->said, topic));
}

static void add_no_xv(Reading *reading) {
  bool five = false, ten = false;
  for (int i = 0; i < reading->said.all.count; i++) {
    const Statement *statement = &reading->said.all.items[i];
    bool by_letter = statement->topic == TOPIC_ALL_XV;
    if ((!by_letter && statement->topic != TOPIC_NO_FIVE_OR_TEN) || !is_firm(reading, statement))
      continue;
    const char *all = by_letter ? strstr(statement->words, " all ") : NULL;
    five |= words_match(all ? all : statement->words, by_letter ? "v|xv" : "5");
    ten |= words_match(all ? all : statement->words, by_letter ? "x|xv" : "10");
  }
  if (has_rule(reading, "no-xv") || !(five || ten))
    return;
  cJSON *rule = add_rule(reading, "no-xv");
  if (five != ten)
    put(reading, rule, "values", cJSON_CreateIntArray((int[]){five ? 5 : 10}, 1));
}

/* Our rule lets a black dot join 1 and 2, which a ban on all consecutive neighbours does not. */
static void add_non_consecutive(Reading *reading) {
  add_rule(reading, "non-consecutive");
  const cJSON *rule;
  cJSON_ArrayForEach(rule, reading->rules)
    if (!strcmp(field(rule, "type")->valuestring, "ratio"))
      add_path_rule(reading, "nabner", fpuzzles_cells(reading, field(rule, "cells")));
}

static void add_159(Reading *reading) {
  for (Cell cell = 0; cell < reading->layout.cell_count; cell++)
    if (column_of(&reading->layout, cell) % 4 == 0)
      add_cell_rule(reading, "column-index", cell);
}

void recover_global_rules(Reading *reading) {
  for (Topic topic = TOPIC_ANTI_KNIGHT; topic <= TOPIC_DISJOINT; topic++)
    if (states(reading, topic))
      add_rule_once(reading, topics[topic].rule);
  if (states(reading, TOPIC_NON_CONSECUTIVE) && !has_rule(reading, "non-consecutive"))
    add_non_consecutive(reading);

  /* "All dots are given" is about the kinds of dot that the puzzle has or speaks of. */
  bool black = has_rule(reading, "ratio") || statement_on(&reading->said, TOPIC_RATIO);
  bool white = has_rule(reading, "difference") || statement_on(&reading->said, TOPIC_DIFFERENCE);
  if (white && states(reading, TOPIC_ALL_WHITE_DOTS))
    add_rule_once(reading, "non-consecutive");
  if (black && states(reading, TOPIC_ALL_BLACK_DOTS))
    add_no_ratio(reading);
  add_no_xv(reading);

  const Statement *index = statement_on(&reading->said, TOPIC_COLUMN_INDEX);
  if (is_firm(reading, index) && reading->layout.size == 9 && !has_rule(reading, "column-index") &&
      words_match(index->words, "159|1_and_5"))
    add_159(reading);
}
