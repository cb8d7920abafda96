#include "lines/ties.h"

static void add_strands(Web *web, const Model *model, const PrimitiveKind *kind) {
  EACH_PRIMITIVE(Tie, tie, model, kind) {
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
