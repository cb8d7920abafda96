#include "rules/sketch.h"

#include <string.h>

void sketch_add(Sketch *sketch, Shape shape) {
  PUSH(sketch->arena, sketch->shapes, shape);
}

Point sketch_centre(const Sketch *sketch, Cell cell) {
  return (Point){column_of(sketch->layout, cell) + 0.5, row_of(sketch->layout, cell) + 0.5};
}

Point sketch_middle(const Sketch *sketch, const Cell *cells, int count) {
  Point sum = {0, 0};
  for (int i = 0; i < count; i++) {
    Point centre = sketch_centre(sketch, cells[i]);
    sum = (Point){sum.x + centre.x, sum.y + centre.y};
  }
  return (Point){sum.x / count, sum.y / count};
}

static Point *sketch_points(Sketch *sketch, const Cell *cells, int count) {
  Point *points = NEW(sketch->arena, Point, count);
  for (int i = 0; i < count; i++)
    points[i] = sketch_centre(sketch, cells[i]);
  return points;
}

void sketch_line(Sketch *sketch, const Cell *cells, int count, Ink ink, double thickness) {
  sketch_add(sketch, (Shape){.kind = SHAPE_LINE,
                             .stroke = ink,
                             .thickness = thickness,
                             .points = sketch_points(sketch, cells, count),
                             .count = count});
}

static void sketch_label(Sketch *sketch, Point centre, double height, const char *text) {
  sketch_add(sketch, (Shape){.kind = SHAPE_LABEL,
                             .fill = INK_TEXT,
                             .on_top = true,
                             .centre = centre,
                             .height = height,
                             .text = text});
}

void sketch_outside(Sketch *sketch, const Cell *cells, int count, const char *text) {
  Point first = sketch_centre(sketch, cells[0]);
  Point second = count > 1 ? sketch_centre(sketch, cells[1]) : (Point){first.x + 1, first.y};
  sketch_label(sketch, (Point){2 * first.x - second.x, 2 * first.y - second.y}, 0.42, text);
}

void sketch_corner(Sketch *sketch, Cell cell, const char *text) {
  Point centre = sketch_centre(sketch, cell);
  double half_width = 0.07 * (double)strlen(text);
  sketch_label(sketch, (Point){centre.x - 0.43 + half_width, centre.y - 0.35}, 0.22, text);
}
