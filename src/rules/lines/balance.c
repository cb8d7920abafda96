/* A line that falls into parts with equal sums: region-sum lines, zippers and double arrows. */
#include "core/error.h"
#include "core/prose.h"
#include "rules/lines/lines.h"
#include "rules/puzzle.h"
#include "rules/sum.h"

enum { MOST_PARTS_COMPARED = 12 };

typedef struct Part {
  const Cell *cells;
  int count;
} Part;

/* The rule's own. */
typedef LIST(Part) PartList;

static PartList *new_parts(Rule *rule, const Puzzle *puzzle) {
  PartList *parts = NEW(puzzle->arena, PartList, 1);
  rule->own = parts;
  return parts;
}

static void add_part(PartList *parts, const Puzzle *puzzle, const Cell *cells, int count) {
  PUSH(puzzle->arena, *parts, (Part){COPY(puzzle->arena, cells, count), count});
}

static int part_sum(Part part, const Values *values) {
  return cell_total(values, part.cells, part.count);
}

static bool check(const Rule *rule, const Model *model, const Values *values) {
  (void)model;
  const PartList *parts = rule->own;
  for (int i = 1; i < parts->count; i++)
    if (part_sum(parts->items[i], values) != part_sum(parts->items[0], values))
      return false;
  return true;
}

static void equate(Model *model, Part left, Part right) {
  Term *terms = NEW(model->arena, Term, left.count + right.count);
  for (int i = 0; i < left.count; i++)
    terms[i] = (Term){left.cells[i], 1};
  for (int i = 0; i < right.count; i++)
    terms[left.count + i] = (Term){right.cells[i], -1};
  add_sum(model, terms, left.count + right.count, total_exactly(0), false);
}

/* A part of one cell holds the total, so it is enough to set the others against it. Without one,
 * what any part shows of the total must reach each other part directly. */
static void lower(const Rule *rule, Model *model) {
  const PartList *parts = rule->own;
  int shortest = 0;
  for (int i = 1; i < parts->count; i++)
    if (parts->items[i].count < parts->items[shortest].count)
      shortest = i;
  bool all_pairs = parts->items[shortest].count > 1 && parts->count <= MOST_PARTS_COMPARED;
  for (int i = 0; i < parts->count; i++)
    for (int j = 0; j < parts->count; j++)
      if (j == shortest ? i != j : all_pairs && i != shortest && j < i)
        equate(model, parts->items[i], parts->items[j]);
}

#define BALANCE .revisits = true, .check = check, .lower = lower

/* A closed loop may start in the middle of a stretch, so it is read from a region's border. */
static bool read_stretches(Rule *rule, const struct cJSON *json, const Puzzle *puzzle,
                           HenceError *error) {
  const int *regions = puzzle->regions;
  int count = rule->cell_count, start = 0;
  if (count > 1 && rule->cells[0] == rule->cells[count - 1]) {
    count--;
    while (start < count && regions[rule->cells[start]] == regions[rule->cells[count - 1]])
      start++;
  }
  PartList *parts = new_parts(rule, puzzle);
  Cell *stretch = NEW(puzzle->arena, Cell, count);
  for (int i = 0, length = 0; i < count; i++) {
    stretch[length++] = rule->cells[(start + i) % count];
    if (i + 1 == count || regions[rule->cells[(start + i + 1) % count]] != regions[stretch[0]]) {
      add_part(parts, puzzle, stretch, length);
      length = 0;
    }
  }
  return read_two_or_more(rule, json, puzzle, error);
}

static void describe_region_sum(const Rule *rule, const Model *model, Text *text) {
  (void)rule;
  prose(text, model,
        "The borders of the %s cut a region-sum line (blue) into parts with the same sum.",
        model->puzzle->has_boxes ? "boxes" : "regions");
}

static void draw_region_sum(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  draw_line(rule, sketch, INK_BLUE);
}

const RuleType region_sum_rule = {LINE_RULE("region-sum", "region-sum line"), BALANCE,
                                  .read = read_stretches, .describe = describe_region_sum,
                                  .draw = draw_region_sum};

static bool read_teeth(Rule *rule, const struct cJSON *json, const Puzzle *puzzle,
                       HenceError *error) {
  PartList *parts = new_parts(rule, puzzle);
  for (int i = (rule->cell_count - 1) / 2; i >= 0; i--) {
    int j = rule->cell_count - 1 - i;
    add_part(parts, puzzle, (const Cell[]){rule->cells[i], rule->cells[j]}, i == j ? 1 : 2);
  }
  return read_two_or_more(rule, json, puzzle, error);
}

static void describe_zipper(const Rule *rule, const Model *model, Text *text) {
  (void)rule;
  prose(text, model,
        "On a zipper line (pink), all pairs of cells equally far from its middle have the same "
        "sum. If there is a middle cell, it holds that sum.");
}

static void draw_zipper(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  draw_line(rule, sketch, INK_PINK);
  if (rule->cell_count % 2)
    draw_filled(sketch, SHAPE_DISC, rule->cells[rule->cell_count / 2], INK_PINK, 0.42);
}

const RuleType zipper_rule = {LINE_RULE("zipper", "zipper line"), BALANCE, .read = read_teeth,
                              .describe = describe_zipper, .draw = draw_zipper};

static bool read_double_arrow(Rule *rule, const struct cJSON *json, const Puzzle *puzzle,
                              HenceError *error) {
  (void)json;
  if (rule->cell_count < 3)
    return fail(error, "\"cells\" must list two circles and at least one cell between them");
  PartList *parts = new_parts(rule, puzzle);
  add_part(parts, puzzle, (const Cell[]){rule->cells[0], rule->cells[rule->cell_count - 1]}, 2);
  add_part(parts, puzzle, rule->cells + 1, rule->cell_count - 2);
  return true;
}

static void describe_double_arrow(const Rule *rule, const Model *model, Text *text) {
  (void)rule;
  prose(text, model,
        "The digits on a double arrow (red) have the same sum as its two circles together.");
}

static void draw_double_arrow(const Rule *rule, const Model *model, Sketch *sketch) {
  (void)model;
  draw_ended_line(rule, sketch, INK_RED, SHAPE_DISC);
}

const RuleType double_arrow_rule = {LINE_RULE("double-arrow", "double arrow"), BALANCE,
                                    .read = read_double_arrow, .describe = describe_double_arrow,
                                    .draw = draw_double_arrow};
