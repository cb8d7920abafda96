/* The shape of the grid. Cells are numbered from 0 in reading order. */
#pragma once

#include "core/text.h"

typedef int Cell;

enum { NO_CELL = -1, MAX_SIDE = 64, MAX_CELLS = MAX_SIDE * MAX_SIDE };

/* Clockwise, so that (direction + 2) % 4 is the opposite. */
typedef enum Direction { UP, RIGHT, DOWN, LEFT } Direction;

typedef struct Layout {
  int size; /* the number of digits; 0 in a grid that has only shading */
  int rows, columns, cell_count;
  const Cell (*neighbours)[4]; /* by cell and Direction; NO_CELL beyond the edge */
} Layout;

Layout layout_make(Arena *arena, int size, int rows, int columns);
/* The rows in a usual box of an n x n sudoku. */
int box_height(int size);

static inline int row_of(const Layout *layout, Cell cell) {
  return cell / layout->columns;
}

static inline int column_of(const Layout *layout, Cell cell) {
  return cell % layout->columns;
}

/* Row and column count from 0. NO_CELL if that is off the grid. */
static inline Cell cell_at(const Layout *layout, int row, int column) {
  bool inside = row >= 0 && row < layout->rows && column >= 0 && column < layout->columns;
  return inside ? row * layout->columns + column : NO_CELL;
}

static inline bool on_edge(const Layout *layout, Cell cell) {
  const Cell *around = layout->neighbours[cell];
  return (around[UP] | around[RIGHT] | around[DOWN] | around[LEFT]) < 0;
}

/* In steps along rows and columns. */
int cell_distance(const Layout *layout, Cell a, Cell b);

/* Adds a cell, or an unknown, to a list of `count` unless it is there, and returns the new count.
 */
int list_once(Cell *cells, int count, Cell cell);

/* Writes "r4c7". */
void text_add_cell(Text *text, const Layout *layout, Cell cell);
/* Reads "r4c7" in either case and moves `*cursor` past it. NO_CELL if it is no cell of the grid. */
Cell parse_cell(const Layout *layout, const char **cursor);
