/* Houses, and cells that see each other: what all the classic patterns are made of. */
#pragma once

#include "core/why.h"

/* Some of a house's cells: bit i stands for house->cells[i]. */
typedef Values Places;

/* The last two arguments of an offer whose notes are a struct of ints. */
#define NOTES_OF(pattern) (const int *)&(pattern), (int)(sizeof(pattern) / sizeof(int))

/* Eight small numbers that are worked on together. */
typedef uint16_t Lanes __attribute__((vector_size(16)));
enum { LANES = 8 };

typedef struct Houses {
  const Distinct *const *at; /* rows first, then columns, regions and others */
  int count;
} Houses;

static inline Houses houses_of(const Model *model) {
  const Shelf *shelf = model_shelf(model, &house_primitive);
  return (Houses){(const Distinct *const *)shelf->primitives.items, shelf->primitives.count};
}

static inline bool is_line(const Distinct *house) {
  return house->base.source.kind == SOURCE_ROW || house->base.source.kind == SOURCE_COLUMN;
}

static inline CellSet only_cell(Cell cell) {
  return cells_of(&cell, 1);
}

static inline bool same_cells(CellSet a, CellSet b) {
  return cells_within(a, b) && cells_within(b, a);
}

static inline CellSet cells_at(const Distinct *house, Places places) {
  CellSet cells = {{0}};
  EACH_VALUE(place, places)
    cells_add(&cells, house->cells[place]);
  return cells;
}

Places places_of(const Distinct *house, CellSet cells);

/* Those of `among` that see every one of the cells. */
static inline CellSet seeing_all(const Model *model, CellSet cells, CellSet among) {
  EACH_CELL(cell, cells)
    among = cells_and(among, model->sees[cell]);
  return among;
}

/* The open cells of a house, by place and by digit. Only a missing digit has `places`. */
typedef struct Room {
  int count;
  Places open;
  Values missing;
  Values values[MAX_SIZE];
  Places places[MAX_SIZE + 1];
} Room;

/* Fills in all but `places`, which room_find_places adds. */
void room_survey(Room *room, const Grid *grid, const Distinct *house);
void room_find_places(Room *room);

/* A Distinct other than `except` that holds all the cells, at least one; or NULL. */
const Distinct *common_distinct(const Model *model, CellSet cells, const Distinct *except);
/* For techniques that need digits, and for those that need a sudoku with no other rules. */
bool has_digits(const Model *model);
bool is_classic(const Model *model);
/* The open cells that have from `least` to `most` candidates. */
CellSet cells_with(const Grid *grid, int least, int most);

/* The cells that the step takes the digit from. */
CellSet losers_of(const Why *why, int digit);
/* Cites the house, and gives the premise that in it the digit has no place but these cells. */
void premise_confined(Why *why, const Distinct *house, int digit, CellSet cells);
/* For places of a digit that were found on looser values. Outside cases, where premises cost no
 * load, it drops those that the grid has lost: the words then name none that the picture lacks. */
CellSet premise_shown_places(Why *why, CellSet places, int digit);
/* Cites what makes each cell of one set differ from each of the other, and names it where it is no
 * row, column or region. Call it after the sentence that relies on it. */
void cite_sight(Why *why, CellSet some, CellSet others);
void mark_digit(Why *why, MarkKind kind, CellSet cells, int digit);
/* Marks those of the digits that each of the cells can hold. */
void mark_digits(Why *why, MarkKind kind, CellSet cells, Values digits);
/* What goes before item `index` of `count` in "a, b and c". */
const char *list_joint(int index, int count);
