/* Coloured lines. The prose says what each colour means. */
#include "formats/links/recover/recover.h"
#include "formats/links/rule_sets.h"

static bool has_marked_ends(Topic topic) {
  return topic == TOPIC_LOCKOUT || topic == TOPIC_BETWEEN || topic == TOPIC_DOUBLE_ARROW;
}

static bool is_round(const Figure *shape) {
  return shape->rounded;
}

static Figure *end_mark(const Reading *reading, Topic topic, Cell cell) {
  return marker_at(reading, cell, topic == TOPIC_LOCKOUT ? shape_is_diamond : is_round);
}

/* By topic: the cells that hold the mark at which its lines end. */
typedef struct Ends {
  CellSet of[TOPIC_STRANGE_LINE + 1], all;
} Ends;

static Ends find_ends(const Reading *reading) {
  Ends ends = {0};
  for (Topic topic = 0; topic < TOPIC_STRANGE_LINE; topic++) {
    if (!has_marked_ends(topic) || !statement_on(&reading->said, topic))
      continue;
    for (Cell cell = 0; cell < reading->layout.cell_count; cell++)
      if (end_mark(reading, topic, cell))
        cells_add(&ends.of[topic], cell);
    ends.all = cells_or(ends.all, ends.of[topic]);
  }
  return ends;
}

static int line_misfit(const Statement *statement, const Stroke *stroke, const Ends *ends) {
  Topic topic = statement->topic;
  if (topic <= TOPIC_THERMO || topic > TOPIC_STRANGE_LINE)
    return PAINT_FAR;
  int cost = misfit(statement, stroke->paint);
  if (cost == PAINT_FAR || statement->superseded)
    return PAINT_FAR;
  if (!has_marked_ends(topic))
    return cost + (topic == TOPIC_STRANGE_LINE);
  bool ended = cells_has(&ends->of[topic], stroke->cells.items[0]) &&
               cells_has(&ends->of[topic], path_end(stroke->cells));
  return ended ? cost - PAINT_NEAR : PAINT_FAR;
}

static bool ends_on(Path path, Path other) {
  return path_find(other, path.items[0]) >= 0 || path_find(other, path_end(path)) >= 0;
}

static bool is_branch(const Stroke *stroke, const Stroke *other) {
  return other->cells.count > 1 && strokes_match(stroke, other) &&
         (ends_on(other->cells, stroke->cells) || ends_on(stroke->cells, other->cells));
}

/* These rules read a line from end to end, so its branches cannot be taken one by one. */
static void report_fork(Reading *reading, Topic topic, const Stroke *stroke) {
  if (topic != TOPIC_REGION_SUM && topic != TOPIC_PALINDROME && topic != TOPIC_ZIPPER)
    return;
  EACH_UNUSED(other, reading->picture.strokes)
  if (is_branch(stroke, other))
    reading_report(reading, &reading->suspects, "the fork in the %s line from %s",
                   topics[topic].rule, reading_cell_name(reading, stroke->cells.items[0]));
}

/* All cells of a line that branches. Strokes that only cross are different lines. */
static Path with_branches(Reading *reading, const Stroke *stroke) {
  Arena *arena = reading->arena;
  LIST(const Stroke *) parts = {0};
  Path cells = {0};
  PUSH(arena, parts, stroke);
  for (int i = 0; i < parts.count; i++) {
    Path part = parts.items[i]->cells;
    for (int k = 0; k < part.count; k++)
      PUSH(arena, cells, part.items[k]);
    EACH_UNUSED(other, reading->picture.strokes)
    if (is_branch(parts.items[i], other)) {
      other->used = true;
      PUSH(arena, parts, other);
    }
  }
  return cells;
}

static void add_between_marks(Reading *reading, Topic topic, Path cells, int value) {
  for (int start = 0, i = 0; i < cells.count; i++) {
    Figure *mark = end_mark(reading, topic, cells.items[i]);
    if (!mark)
      continue;
    mark->used = true;
    if (i - start > (topic == TOPIC_LOCKOUT ? 0 : 1))
      add_line_rule(reading, topics[topic].rule, path_part(reading->arena, cells, start, i), value);
    start = i;
  }
}

/* The statement's own number, or that of one that goes with it, such as a heading. */
static int line_value(const Reading *reading, const Statement *statement) {
  int value = statement->number;
  bool is_german = words_match(statement->words, "german");
  for (int i = 0; !value && !is_german && i < reading->said.all.count; i++) {
    const Statement *other = &reading->said.all.items[i];
    if (other->topic == statement->topic &&
        (!other->colours || other->colours == statement->colours))
      value = other->number;
  }
  return value == usual_number(statement->topic, reading->layout.size) ? 0 : value;
}

static void add_line(Reading *reading, const Statement *statement, Stroke *stroke) {
  Topic topic = statement->topic;
  stroke->used = true;
  report_fork(reading, topic, stroke);
  if (has_marked_ends(topic))
    add_between_marks(reading, topic, stroke->cells, line_value(reading, statement));
  else if (topic == TOPIC_RENBAN || topic == TOPIC_NABNER)
    add_line_rule(reading, topics[topic].rule, with_branches(reading, stroke), 0);
  else
    add_line_rule(reading, topics[topic].rule, stroke->cells, line_value(reading, statement));
  const Statement *distinct = statement_on(&reading->said, TOPIC_DISTINCT_LINE);
  if (distinct && distinct->words == statement->words)
    add_line_rule(reading, "cage", stroke->cells, 0);
}

/* A line obeys every kind that suits it best: one colour may carry two rules. */
static void take_line(Reading *reading, Stroke *stroke, const Ends *ends) {
  const Statement *best[TOPIC_STRANGE_LINE + 1] = {0};
  int costs[TOPIC_STRANGE_LINE + 1] = {0}, least = PAINT_FAR;
  for (int i = 0; i < reading->said.all.count; i++) {
    const Statement *statement = &reading->said.all.items[i];
    int cost = line_misfit(statement, stroke, ends);
    if (cost == PAINT_FAR || cost > least)
      continue;
    least = cost;
    if (!best[statement->topic] || cost < costs[statement->topic] || statement->spelt_out)
      best[statement->topic] = statement;
    costs[statement->topic] = cost;
  }
  for (Topic topic = 0; topic < TOPIC_STRANGE_LINE; topic++)
    if (best[topic] && costs[topic] == least)
      add_line(reading, best[topic], stroke);
}

void recover_lines(Reading *reading) {
  Ends ends = find_ends(reading);
  join_strokes(reading, ends.all);
  EACH_UNUSED(stroke, reading->picture.strokes) {
    if (stroke->headed || stroke->cells.count < 2)
      continue;
    take_line(reading, stroke, &ends);
    if (!stroke->used && reading->rule_set && reading->rule_set->line) {
      stroke->used = true;
      add_line_rule(reading, reading->rule_set->line, with_branches(reading, stroke), 0);
    }
  }
}
