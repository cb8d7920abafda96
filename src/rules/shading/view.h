/* The line of sight: a clue sees its own colour along its row and column, up to the other colour.
 */
#pragma once

#include "rules/rule.h"

enum { MAX_VIEW_SCOPE = 6 * MAX_SIDE + MAX_TOTAL_LETTERS };

typedef struct View {
  Primitive base;
  Cell cell;
  Values colour;
  int size; /* a number, SIZE_DIGIT or SIZE_NONE */
  Total total;
  /* By Direction. An arm is followed to the edge, or to the first cell that would be too many. */
  int stride[4], reach[4];
} View;

/* Four kinds with one struct. */
extern const PrimitiveKind view_primitive;        /* how many cells it sees */
extern const PrimitiveKind view_sum_primitive;    /* the digits that it sees differ and add up */
extern const PrimitiveKind view_sides_primitive;  /* the first, watching beside the arms too */
extern const PrimitiveKind view_digits_primitive; /* the second, watching every digit too */

/* Two clues of one colour in a line, near enough for one to see the other. It adds no demand. */
typedef struct ViewPair {
  Primitive base;
  const View *views[2];
  int way, distance; /* from the first to the second */
} ViewPair;

extern const PrimitiveKind view_pair_primitive;

/* The cell so many steps along an arm. */
static inline Cell arm_cell(const View *view, int way, int steps) {
  return view->cell + steps * view->stride[way];
}

/* The arm that a cell in the clue's row or column is on, and how far along. */
int arm_towards(const Layout *layout, const View *view, Cell cell, int *steps);
