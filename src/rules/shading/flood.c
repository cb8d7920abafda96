#include "rules/shading/flood.h"

#include "rules/rule.h"

#include <string.h>

int flood_group(const Model *model, const Values *values, Cell start, Cell *group, bool *seen) {
  bool own_seen[MAX_CELLS];
  if (!seen)
    seen = memset(own_seen, 0, (size_t)model->layout.cell_count);
  Values colour = colour_in(model, values, start);
  int count = 0;
  group[count++] = start;
  seen[start] = true;
  for (int i = 0; i < count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = model->layout.neighbours[group[i]][way];
      if (next != NO_CELL && !seen[next] && colour_in(model, values, next) == colour) {
        seen[next] = true;
        group[count++] = next;
      }
    }
  return count;
}

bool every_group(const Model *model, const Values *values, Values colour, GroupTest *test) {
  bool seen[MAX_CELLS];
  Cell group[MAX_CELLS];
  memset(seen, 0, (size_t)model->layout.cell_count);
  for (Cell cell = 0; cell < model->layout.cell_count; cell++)
    if (!seen[cell] && colour_in(model, values, cell) == colour &&
        !test(model, values, group, flood_group(model, values, cell, group, seen)))
      return false;
  return true;
}

static bool is_whole_colour(const Model *model, const Values *values, const Cell *group,
                            int count) {
  for (Cell cell = 0; cell < model->layout.cell_count; cell++)
    count -= colour_in(model, values, cell) == colour_in(model, values, group[0]);
  return count == 0;
}

bool colour_is_connected(const Model *model, const Values *values, Values colour) {
  return every_group(model, values, colour, is_whole_colour);
}

bool colour_has_pool(const Model *model, const Values *values, Values colour) {
  const Layout *layout = &model->layout;
  for (Cell cell = 0; cell < layout->cell_count; cell++) {
    Cell right = layout->neighbours[cell][RIGHT], below = layout->neighbours[cell][DOWN];
    if (right != NO_CELL && below != NO_CELL &&
        (colour_in(model, values, cell) & colour_in(model, values, right) &
         colour_in(model, values, below) & colour_in(model, values, below + 1) & colour))
      return true;
  }
  return false;
}

bool digits_differ(const Model *model, const Values *values, const Cell *cells, int count) {
  (void)model;
  return all_differ(values, cells, count);
}
