#include "rules/islands/owners.h"

#include "rules/islands/island.h"
#include "rules/puzzle.h"

enum { MAX_OWNERS = 62 };

Unknown first_owner(const Model *model) {
  for (Unknown unknown = model->first_shade + model->layout.cell_count;
       unknown < model->unknowns.count; unknown++)
    if (unknown_info(model, unknown)->kind == UNKNOWN_OWNER)
      return unknown;
  return NO_UNKNOWN;
}

static void enlist(Arena *arena, IntList *owners, Cell clue) {
  for (int i = 1; i < owners->count; i++)
    if (owners->items[i] == clue)
      return;
  if (owners->count <= MAX_OWNERS)
    PUSH(arena, *owners, clue);
}

static void enlist_clues(Model *model, Values colour, IntList *owners) {
  Cell *near = NEW(model->arena, Cell, model->layout.cell_count);
  for (int i = 0; i < model->puzzle->rule_count; i++) {
    const Rule *rule = &model->puzzle->rules[i];
    if (rule->type != clue_type(colour))
      continue;
    int count =
        cells_around(&model->layout, rule->cell, clue_limit(rule, &model->layout) - 1, near);
    for (int j = 0; j < count; j++)
      enlist(model->arena, &owners[near[j]], rule->cell);
  }
}

Unknown add_owners(Model *model) {
  Unknown first = first_owner(model);
  if (first != NO_UNKNOWN)
    return first;
  bool islands = puzzle_find(model->puzzle, &nurikabe_rule);
  bool walls = puzzle_find(model->puzzle, &clued_walls_rule);
  if (!islands && !walls)
    return NO_UNKNOWN;
  IntList *owners = NEW(model->arena, IntList, model->layout.cell_count);
  for (Cell cell = 0; cell < model->layout.cell_count; cell++)
    PUSH(model->arena, owners[cell], NO_CELL);
  if (islands)
    enlist_clues(model, UNSHADED, owners);
  if (walls)
    enlist_clues(model, SHADED, owners);
  first = model->unknowns.count;
  for (Cell cell = 0; cell < model->layout.cell_count; cell++)
    model_add_unknown(model, (UnknownInfo){.kind = UNKNOWN_OWNER,
                                           .subject = cell,
                                           .all = value_range(0, owners[cell].count - 1),
                                           .owners = owners[cell].items});
  return first;
}

Values owner_value(const Model *model, Unknown owner, Cell clue) {
  const UnknownInfo *info = unknown_info(model, owner);
  EACH_VALUE(value, info->all)
    if (info->owners[value] == clue)
      return value_bit(value);
  return 0;
}
