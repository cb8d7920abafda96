#include "sums/territory.h"

#include "core/houses.h"

#include <string.h>

enum { MOST_REGIONS = 4 };

static Territory with_house(Territory territory, const Distinct *house) {
  territory.overlaps |= cells_any(cells_and(territory.cells, house->set));
  territory.cells = cells_or(territory.cells, house->set);
  territory.houses[territory.count++] = house;
  return territory;
}

static bool touches(const Layout *layout, const Territory *territory, const Distinct *house) {
  for (int i = 0; i < house->count; i++)
    for (Direction direction = UP; direction <= LEFT; direction++) {
      Cell next = layout->neighbours[house->cells[i]][direction];
      if (next != NO_CELL && cells_has(&territory->cells, next))
        return true;
    }
  return false;
}

static bool is_listed_from(TerritoryList list, int first, CellSet cells) {
  for (int i = first; i < list.count; i++)
    if (same_cells(list.items[i].cells, cells))
      return true;
  return false;
}

/* Whether a person would think of adding this house. */
static bool may_join(const Model *model, const Territory *territory, const Distinct *house) {
  Source first = territory->houses[0]->base.source, added = house->base.source;
  Source last = territory->houses[territory->count - 1]->base.source;
  if (added.kind != first.kind)
    return territory->count == 1 && added.kind > first.kind &&
           touches(&model->layout, territory, house);
  if (last.kind != first.kind || cells_any(cells_and(territory->cells, house->set)))
    return false;
  if (is_line(house))
    return added.index == last.index + 1;
  return territory->count < MOST_REGIONS && added.index > first.index &&
         touches(&model->layout, territory, house);
}

TerritoryList list_territories(const Model *model) {
  TerritoryList list = {0};
  Houses houses = houses_of(model);
  for (int h = 0; h < houses.count; h++)
    PUSH(model->arena, list, with_house((Territory){0}, houses.at[h]));
  for (int size = 1, grown = 0; size < MOST_HOUSES; size++) {
    for (int first_new = list.count; grown < first_new; grown++) {
      for (int h = 0; h < houses.count; h++) {
        if (!may_join(model, &list.items[grown], houses.at[h]))
          continue;
        Territory larger = with_house(list.items[grown], houses.at[h]);
        if (size == 1 || !is_listed_from(list, first_new, larger.cells))
          PUSH(model->arena, list, larger);
      }
    }
  }
  return list;
}

static void say_names(Why *why, const Territory *territory) {
  const Primitive *first = &territory->houses[0]->base;
  bool alike = territory->count > 1 && first->source.kind != SOURCE_RULE;
  Values numbers = 0;
  for (int i = 0; i < territory->count; i++) {
    alike &= territory->houses[i]->base.source.kind == first->source.kind;
    numbers |= value_bit(territory->houses[i]->base.source.index);
  }
  for (int i = 0; i < territory->count && !alike; i++)
    say(why, "%&%p", i, territory->count, territory->houses[i]);
  if (!alike)
    return;
  SourceKind kind = first->source.kind;
  say(why, kind == SOURCE_ROW                    ? "rows "
           : kind == SOURCE_COLUMN               ? "columns "
           : strncmp(first->name, "box", 3) == 0 ? "boxes "
                                                 : "regions ");
  int said = 0;
  EACH_VALUE(index, numbers)
    say(why, "%&%d", said++, territory->count, index + 1);
}

void explain_territory(Why *why, const Territory *territory) {
  for (int i = 0; i < territory->count; i++)
    cite(why, territory->houses[i]);
  int total = house_total(why->model);
  say_names(why, territory);
  if (territory->count == 1)
    say(why, " adds up to %d", total);
  else
    say(why, " add up to %d × %d = %d", territory->count, total, territory->count * total);
  if (territory->overlaps) {
    CellSet shared = cells_and(territory->houses[0]->set, territory->houses[1]->set);
    say(why, ", counting %K twice", &shared);
  }
  say(why, ".");
}
