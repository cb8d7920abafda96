/* How a rule is drawn, as shapes for the report to render. Lengths are in cells; (0, 0) is the top
 * left corner of the grid, and clues outside it have coordinates beyond its edges. */
#pragma once

#include "core/layout.h"

typedef struct Point {
  double x, y;
} Point;

/* Named colours, so that the style sheet can suit them to light, dark and paper. */
typedef enum Ink {
  INK_NONE,
  INK_TEXT,  /* black on paper */
  INK_PAPER, /* white on paper */
  INK_GREY,
  INK_RED,
  INK_ORANGE,
  INK_YELLOW,
  INK_GREEN,
  INK_TEAL,
  INK_BLUE,
  INK_PURPLE,
  INK_PINK,
} Ink;

typedef enum ShapeKind {
  SHAPE_LINE,    /* through `points` */
  SHAPE_ARROW,   /* the same, with a head at the last */
  SHAPE_DISC,    /* at `centre`, `width` by `height`: a circle, or a pill if they differ */
  SHAPE_BOX,     /* likewise, with square corners */
  SHAPE_DIAMOND, /* likewise, on its point */
  SHAPE_LABEL,   /* `text` at `centre`, `height` high */
  SHAPE_CAGE,    /* a dashed outline inside `cells`, with `text` in the corner of the first */
  SHAPE_AREA,    /* `cells` tinted with `fill`, outlined with `stroke` */
} ShapeKind;

typedef struct Shape {
  ShapeKind kind;
  Ink stroke, fill;
  double thickness; /* of the stroke; 0 for a fine line */
  bool on_top;      /* over the grid lines, as dots and quadruples are */
  Point centre;
  double width, height;
  const Point *points;
  const Cell *cells;
  int count; /* of points or cells */
  const char *text;
} Shape;

typedef struct Sketch {
  Arena *arena;
  const Layout *layout;
  LIST(Shape) shapes;
} Sketch;

void sketch_add(Sketch *sketch, Shape shape);
Point sketch_centre(const Sketch *sketch, Cell cell);
/* The mean of the cells' centres: an edge for two neighbours, a corner for four. */
Point sketch_middle(const Sketch *sketch, const Cell *cells, int count);
void sketch_line(Sketch *sketch, const Cell *cells, int count, Ink ink, double thickness);
/* A clue outside the grid, one cell before the first of a run of cells that starts at the edge. */
void sketch_outside(Sketch *sketch, const Cell *cells, int count, const char *text);
/* A small clue in the top left corner of a cell. */
void sketch_corner(Sketch *sketch, Cell cell, const char *text);
