/* A set of cells of a grid with digits, which has 256 cells at most. */
#pragma once

#include "core/layout.h"
#include "core/values.h"

enum { CELLSET_WORDS = MAX_DIGIT_CELLS / 64 };

typedef struct CellSet {
  uint64_t word[CELLSET_WORDS];
} CellSet;

static inline void cells_add(CellSet *set, Cell cell) {
  set->word[cell >> 6] |= value_bit(cell);
}

static inline void cells_remove(CellSet *set, Cell cell) {
  set->word[cell >> 6] &= ~value_bit(cell);
}

static inline bool cells_has(const CellSet *set, Cell cell) {
  return set->word[cell >> 6] & value_bit(cell);
}

static inline CellSet cells_and(CellSet a, CellSet b) {
  return (CellSet){
      {a.word[0] & b.word[0], a.word[1] & b.word[1], a.word[2] & b.word[2], a.word[3] & b.word[3]}};
}

static inline CellSet cells_or(CellSet a, CellSet b) {
  return (CellSet){
      {a.word[0] | b.word[0], a.word[1] | b.word[1], a.word[2] | b.word[2], a.word[3] | b.word[3]}};
}

static inline CellSet cells_minus(CellSet a, CellSet b) {
  return cells_and(a, (CellSet){{~b.word[0], ~b.word[1], ~b.word[2], ~b.word[3]}});
}

static inline bool cells_any(CellSet set) {
  return set.word[0] | set.word[1] | set.word[2] | set.word[3];
}

static inline bool cells_within(CellSet part, CellSet whole) {
  return !cells_any(cells_minus(part, whole));
}

static inline bool same_cells(CellSet a, CellSet b) {
  return cells_within(a, b) && cells_within(b, a);
}

static inline int cells_count(CellSet set) {
  int count = value_count(set.word[0]) + value_count(set.word[1]);
  return set.word[2] | set.word[3] ? count + value_count(set.word[2]) + value_count(set.word[3])
                                   : count;
}

static inline CellSet cells_of(const Cell *cells, int count) {
  CellSet set = {{0}};
  for (int i = 0; i < count; i++)
    cells_add(&set, cells[i]);
  return set;
}

static inline CellSet only_cell(Cell cell) {
  return cells_of(&cell, 1);
}

/* NO_CELL if the set is empty. */
static inline Cell cells_first(CellSet set) {
  for (int w = 0; w < CELLSET_WORDS; w++)
    if (set.word[w])
      return w * 64 + least_value(set.word[w]);
  return NO_CELL;
}

typedef struct CellWalk {
  CellSet set;
  uint64_t rest;
  int word;
} CellWalk;

static inline bool take_cell(CellWalk *walk, Cell *cell) {
  while (!walk->rest) {
    if (++walk->word == CELLSET_WORDS)
      return false;
    walk->rest = walk->set.word[walk->word];
  }
  *cell = walk->word * 64 + least_value(walk->rest);
  walk->rest &= walk->rest - 1;
  return true;
}

/* A loop over the cells in reading order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define EACH_CELL(name, cells)                                                                     \
  for (CellWalk name##_walk = {(cells), 0, -1}; name##_walk.word < 0;)                             \
    for (Cell name; take_cell(&name##_walk, &name);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Returns how many there are. */
static inline int cells_list(CellSet set, Cell *cells) {
  int count = 0;
  EACH_CELL(cell, set)
    cells[count++] = cell;
  return count;
}

/* All that the cells can hold between them. */
static inline Values digits_among(const Values *values, CellSet cells) {
  Values digits = 0;
  EACH_CELL(cell, cells)
    digits |= values[cell];
  return digits;
}
