#include "core/houses.h"

Places places_of(const Distinct *house, CellSet cells) {
  Places places = 0;
  for (int i = 0; i < house->count; i++)
    places |= (Places)cells_has(&cells, house->cells[i]) << i;
  return places;
}

const Distinct *common_distinct(const Model *model, CellSet cells, const Distinct *except) {
  const DistinctList *list = &model->distincts[cells_first(cells)];
  for (int i = 0; i < list->count; i++)
    if (list->items[i] != except && cells_within(cells, list->items[i]->set))
      return list->items[i];
  return NULL;
}

Values confined_to(const Distinct *house, CellSet set, const Model *model, const Values *values) {
  return model->digits & ~digits_among(values, cells_minus(house->set, set));
}
