#include "shading/joined.h"

/* Extends the tree by a shortest path to the nearest of the wanted cells. */
static void grow_tree(Why *why, CellSet *tree, CellSet wanted, Cell through) {
  Values colour = ((const ColourRule *)why->primitive)->colour;
  Cell queue[MAX_DIGIT_CELLS] = {0}, came_from[MAX_DIGIT_CELLS] = {0};
  CellSet seen = *tree;
  int count = cells_list(*tree, queue), at = 0;
  for (; at < count && !cells_has(&wanted, queue[at]); at++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = why->model->layout.neighbours[queue[at]][way];
      if (next != NO_CELL && !cells_has(&seen, next) &&
          (next == through || grid_colours(why->grid)[next] == colour)) {
        cells_add(&seen, next);
        came_from[next] = queue[at];
        queue[count++] = next;
      }
    }
  for (Cell cell = queue[at]; !cells_has(tree, cell); cell = came_from[cell]) {
    cells_add(tree, cell);
    mark_link(why, MARK_PATH, (Spot){came_from[cell], 0}, (Spot){cell, 0});
  }
}

void premise_joined(Why *why, CellSet cells, Cell through) {
  CellSet tree = only_cell(cells_first(cells));
  while (!cells_within(cells, tree))
    grow_tree(why, &tree, cells_minus(cells, tree), through);
  cite(why, why->primitive);
  EACH_CELL(cell, tree)
    premise_colour(why, cell);
}

CellSet groups_around(const Grid *grid, Cell cell, Values colour) {
  const Groups *groups = shade_groups(grid);
  CellSet cells = {{0}};
  for (int way = UP; way <= LEFT; way++) {
    Cell next = grid->model->layout.neighbours[cell][way];
    if (next != NO_CELL && grid_colours(grid)[next] == colour)
      cells = cells_or(cells, group_set(group_at(groups, next)));
  }
  return cells;
}
