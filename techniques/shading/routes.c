#include "shading/routes.h"

#include "shading/crowd.h"

enum { MAX_TRIED = 24 };

typedef struct Walker {
  Routes *routes;
  const Grid *grid;
  const Layout *layout;
} Walker;

CellSet joined_by(const Grid *grid, CellSet cells, Cell cell) {
  Cell queue[MAX_DIGIT_CELLS];
  int count = 0;
  queue[count++] = cell;
  cells_add(&cells, cell);
  for (int i = 0; i < count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = grid->model->layout.neighbours[queue[i]][way];
      if (next != NO_CELL && grid_colours(grid)[next] == SHADED && !cells_has(&cells, next)) {
        cells_add(&cells, next);
        queue[count++] = next;
      }
    }
  return cells;
}

static int steps_to_edge(const Layout *layout, CellSet cells) {
  int least = MAX_SIDE;
  EACH_CELL(cell, cells) {
    int row = row_of(layout, cell), column = cell - row * layout->columns;
    least = smaller(least, smaller(smaller(row, layout->rows - 1 - row),
                                   smaller(column, layout->columns - 1 - column)));
  }
  return least;
}

static CellSet exits_of(const Walker *walker, CellSet cells) {
  CellSet exits = {{0}};
  EACH_CELL(cell, cells)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = walker->layout->neighbours[cell][way];
      if (next != NO_CELL && grid_colours(walker->grid)[next] == EITHER_COLOUR)
        cells_add(&exits, next);
    }
  return exits;
}

static bool keep(Route *list, int *count, int most, Route route) {
  if (*count == most)
    return false;
  list[(*count)++] = route;
  return true;
}

/* A shortest route leaves from what it gained last, and never takes a cell that it could have taken
 * earlier: those are `passed`. Returns false to give up. */
static bool walk_on(const Walker *walker, Route route, CellSet gained, CellSet passed) {
  Routes *routes = walker->routes;
  CellSet exits = cells_minus(exits_of(walker, gained), passed);
  EACH_CELL(cell, exits) {
    Route next = {route.open, joined_by(walker->grid, route.whole, cell)};
    cells_add(&next.open, cell);
    CellSet more = cells_minus(next.whole, route.whole);
    int to_go = steps_to_edge(walker->layout, more);
    bool going = true;
    if (cells_count(next.whole) + to_go > walker->layout->size)
      routes->some_too_long = true;
    else if (++routes->tried > MAX_TRIED)
      going = false;
    else if (cells_any(find_crowd(walker->grid->values, next.whole)))
      going = keep(routes->dead_ends, &routes->dead_end_count, MAX_DEAD_ENDS, next);
    else if (!to_go)
      going = keep(routes->ways, &routes->count, MAX_ROUTES, next);
    else
      going = walk_on(walker, next, more, cells_or(passed, exits));
    if (!going)
      return false;
  }
  return true;
}

bool list_routes(Routes *routes, const Grid *grid, Cell start) {
  Walker walker = {routes, grid, &grid->model->layout};
  CellSet none = {{0}};
  routes->wall = joined_by(grid, none, start);
  routes->count = routes->dead_end_count = routes->tried = 0;
  routes->some_too_long = false;
  return grid_colours(grid)[start] == SHADED && steps_to_edge(walker.layout, routes->wall) &&
         walk_on(&walker, (Route){none, routes->wall}, routes->wall, none);
}
