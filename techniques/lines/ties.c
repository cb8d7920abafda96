#include "lines/ties.h"

static void add_strands(Web *web, const Model *model, const PrimitiveKind *kind) {
  const Shelf *shelf = model_shelf(model, kind);
  for (int i = 0; i < shelf->primitives.count; i++) {
    const Tie *tie = (const Tie *)shelf->primitives.items[i];
    cells_add(&web->hubs, tie->hub);
    for (int j = 0; j < tie->count; j++)
      if (tie->others[j] != tie->hub)
        PUSH(model->arena, web->from[tie->hub],
             (Strand){tie, tie->relation->allowed, tie->others[j]});
  }
}

const Web *web_of(const Grid *grid) {
  Web *web = grid_memo(grid, &implied_tie_primitive, sizeof *web);
  if (!web->built) {
    add_strands(web, grid->model, &tie_primitive);
    add_strands(web, grid->model, &implied_tie_primitive);
    web->built = true;
  }
  return web;
}

bool has_ties(const Model *model) {
  return model_shelf(model, &tie_primitive)->slot_count ||
         model_shelf(model, &implied_tie_primitive)->slot_count;
}
