/* The shapes that several kinds of clue are drawn with. */
#include "rules/lines/lines.h"

void draw_line(const Rule *rule, Sketch *sketch, Ink ink) {
  sketch_line(sketch, rule->cells, rule->cell_count, ink, 0.2);
}

void draw_ended_line(const Rule *rule, Sketch *sketch, Ink ink, ShapeKind end) {
  sketch_line(sketch, rule->cells, rule->cell_count, ink, 0.1);
  const Cell ends[] = {rule->cells[0], rule->cells[rule->cell_count - 1]};
  double width = end == SHAPE_DIAMOND ? 0.95 : 0.8;
  for (int i = 0; i < 2; i++)
    sketch_add(sketch, (Shape){.kind = end,
                               .stroke = ink,
                               .fill = INK_PAPER,
                               .thickness = 0.06,
                               .centre = sketch_centre(sketch, ends[i]),
                               .width = width,
                               .height = width});
}

void draw_filled(Sketch *sketch, ShapeKind kind, Cell cell, Ink ink, double width) {
  Point centre = sketch_centre(sketch, cell);
  sketch_add(sketch,
             (Shape){.kind = kind, .fill = ink, .centre = centre, .width = width, .height = width});
}

void draw_tint(Sketch *sketch, const Cell *cells, int count, Ink ink) {
  const Cell *kept = COPY(sketch->arena, cells, count);
  sketch_add(sketch, (Shape){.kind = SHAPE_AREA, .fill = ink, .cells = kept, .count = count});
}

void draw_chevron(Sketch *sketch, Cell from, Cell to, double share) {
  Point start = sketch_centre(sketch, from), end = sketch_centre(sketch, to);
  double dx = end.x - start.x, dy = end.y - start.y;
  Point *points = NEW(sketch->arena, Point, 3);
  for (int i = 0; i < 3; i++) {
    double along = share + (i == 1 ? 0.05 : -0.05), across = 0.12 * (i - 1);
    points[i] = (Point){start.x + along * dx - across * dy, start.y + along * dy + across * dx};
  }
  sketch_add(
      sketch,
      (Shape){
          .kind = SHAPE_LINE, .stroke = INK_TEXT, .on_top = true, .points = points, .count = 3});
}
