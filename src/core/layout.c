#include "core/layout.h"

#include <ctype.h>
#include <stdlib.h>

Layout layout_make(Arena *arena, int size, int rows, int columns) {
  Layout layout = {size, rows, columns, rows * columns, NULL};
  Cell(*neighbours)[4] = arena_take(arena, sizeof *neighbours * (size_t)layout.cell_count);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      Cell *around = neighbours[row * columns + column];
      around[UP] = cell_at(&layout, row - 1, column);
      around[RIGHT] = cell_at(&layout, row, column + 1);
      around[DOWN] = cell_at(&layout, row + 1, column);
      around[LEFT] = cell_at(&layout, row, column - 1);
    }
  }
  layout.neighbours = (const Cell(*)[4])neighbours;
  return layout;
}

int box_height(int size) {
  int height = 1;
  for (int divisor = 2; divisor * divisor <= size; divisor++)
    if (size % divisor == 0)
      height = divisor;
  return height;
}

int cell_distance(const Layout *layout, Cell a, Cell b) {
  return abs(row_of(layout, a) - row_of(layout, b)) +
         abs(column_of(layout, a) - column_of(layout, b));
}

void text_add_cell(Text *text, const Layout *layout, Cell cell) {
  text_add_char(text, 'r');
  text_add_number(text, row_of(layout, cell) + 1);
  text_add_char(text, 'c');
  text_add_number(text, column_of(layout, cell) + 1);
}

/* The number after the letter, or 0. */
static int parse_coordinate(const char **cursor, char letter) {
  if (tolower((unsigned char)**cursor) != letter)
    return 0;
  int number = 0;
  for (++*cursor; isdigit((unsigned char)**cursor) && number <= MAX_SIDE; ++*cursor)
    number = number * 10 + **cursor - '0';
  return number;
}

Cell parse_cell(const Layout *layout, const char **cursor) {
  int row = parse_coordinate(cursor, 'r');
  int column = parse_coordinate(cursor, 'c');
  return cell_at(layout, row - 1, column - 1);
}

int list_once(Cell *cells, int count, Cell cell) {
  for (int i = 0; i < count; i++)
    if (cells[i] == cell)
      return count;
  cells[count] = cell;
  return count + 1;
}
