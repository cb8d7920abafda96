/* The main diagonals, and clues around the grid. */
#include "formats/links/recover/recover.h"
#include "formats/links/rule_sets.h"

#include <math.h>
#include <string.h>

static bool lies_along_diagonal(const Reading *reading, const Stroke *stroke, bool rising) {
  int size = reading->layout.size;
  Place first = stroke->points.items[0], last = stroke->points.items[stroke->points.count - 1];
  for (int i = 0; i < stroke->points.count; i++) {
    Place at = stroke->points.items[i];
    if (fabs(rising ? at.row + at.column - size : at.row - at.column) > 0.05)
      return false;
  }
  /* From centre to centre it may be any kind of line, unless it is a hairline. */
  double reach = fabs(first.row - last.row);
  return !stroke->headed && (reach > size - 0.5 || (reach > size - 1.1 && stroke->width < 0.06));
}

void recover_diagonals(Reading *reading) {
  const Statement *statement = statement_on(&reading->said, TOPIC_DIAGONAL);
  bool meant = statement || has_rule(reading, "diagonal") || is_meant(reading, TOPIC_DIAGONAL);
  EACH_UNUSED(stroke, reading->picture.strokes)
  for (int rising = 0; meant && rising < 2; rising++)
    if (lies_along_diagonal(reading, stroke, rising)) {
      add_diagonal(reading, rising);
      stroke->used = true;
    }
  if (!statement || statement->strange || has_rule(reading, "diagonal"))
    return;
  bool both = words_match(statement->words, "main|2_diagonal|each_diagonal !positive|negative");
  if (both || words_match(statement->words, "positive"))
    add_diagonal(reading, true);
  if (both || words_match(statement->words, "negative"))
    add_diagonal(reading, false);
}

static bool is_outside(const Reading *reading, Place point) {
  double size = reading->layout.size;
  return fmin(point.row, point.column) < 0.02 || fmax(point.row, point.column) > size - 0.02;
}

static Label *nearest_total(Reading *reading, Place point) {
  Label *nearest = NULL;
  double least = 1.05;
  EACH_UNUSED(label, reading->picture.labels)
  if (is_outside(reading, label->centre) && is_total(reading, label->text) &&
      point_distance(label->centre, point) < least) {
    least = point_distance(label->centre, point);
    nearest = label;
  }
  return nearest;
}

/* An arrow at `from` points along the diagonal through it, whose total is the nearest one. */
static bool add_little_killer(Reading *reading, Place from, int down, int right) {
  int row = (int)floor(from.row);
  int column = (int)lround(from.column - 0.5 + (row + 0.5 - from.row) * down * right);
  Path cells = path_across(reading->arena, &reading->layout, row, column, down, right);
  Label *total = nearest_total(reading, from);
  if (!cells.count || !total)
    return false;
  put_total(reading, add_path_rule(reading, "little-killer", cells), total->text);
  total->used = true;
  return true;
}

static void take_drawn_arrows(Reading *reading) {
  EACH_UNUSED(stroke, reading->picture.strokes) {
    Place from = stroke->points.items[0], to = stroke->points.items[stroke->points.count - 1];
    double down = to.row - from.row, right = to.column - from.column;
    if (stroke->headed && is_outside(reading, from) && fabs(down) > 0.03 &&
        fabs(fabs(down) - fabs(right)) < 0.3 * fabs(down))
      stroke->used = add_little_killer(reading, from, down > 0 ? 1 : -1, right > 0 ? 1 : -1);
  }
}

static void take_written_arrows(Reading *reading) {
  static const char *const arrows[] = {"\u2196", "\u2197", "\u2199", "\u2198"};
  EACH_UNUSED(label, reading->picture.labels)
  for (int i = 0; i < COUNT(arrows) && is_outside(reading, label->centre); i++)
    if (!strncmp(label->text, arrows[i], strlen(arrows[i])) && label->angle == 0)
      label->used = add_little_killer(reading, label->centre, i / 2 * 2 - 1, i % 2 * 2 - 1);
}

/* What a plain number beside a row or column is, if the prose leaves no choice. */
static const char *outside_type(const Reading *reading) {
  if (reading->rule_set && reading->rule_set->outside)
    return reading->rule_set->outside;
  const char *type = NULL;
  for (Topic topic = TOPIC_SANDWICH; topic <= TOPIC_SKYSCRAPER; topic++) {
    if (!statement_on(&reading->said, topic))
      continue;
    if (type)
      return NULL;
    type = topics[topic].rule;
  }
  return type;
}

void recover_outside_clues(Reading *reading) {
  take_drawn_arrows(reading);
  take_written_arrows(reading);
  const char *type = outside_type(reading);
  EACH_UNUSED(label, reading->picture.labels)
  label->used = type && add_outside_rule(reading, type, (int)floor(label->centre.row),
                                         (int)floor(label->centre.column), label->text);
}
