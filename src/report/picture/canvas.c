#include "report/picture/canvas.h"

#include <math.h>

/* The part of a cell that its candidates share: clear of cage outlines, and of corner clues. */
enum { PENCIL_MARGIN = 4, CAGED_MARGIN = 7, CORNER_DEPTH = 17 };

Place cell_corner(const Canvas *canvas, Cell cell) {
  const Layout *layout = &canvas->model->layout;
  return (Place){CELL * column_of(layout, cell), CELL * row_of(layout, cell)};
}

Place cell_middle(const Canvas *canvas, Cell cell) {
  Place corner = cell_corner(canvas, cell);
  return (Place){corner.x + CELL / 2, corner.y + CELL / 2};
}

static int pencil_columns(int size) {
  return size <= 4 ? 2 : size <= 9 ? 3 : 4;
}

static int pencil_rows(int size) {
  return (size - 1) / pencil_columns(size) + 1;
}

static Box pencil_box(const Canvas *canvas) {
  if (canvas->board->has_corners)
    return (Box){CAGED_MARGIN, CORNER_DEPTH, CELL - CAGED_MARGIN, CELL - PENCIL_MARGIN};
  return (Box){PENCIL_MARGIN, PENCIL_MARGIN, CELL - PENCIL_MARGIN, CELL - PENCIL_MARGIN};
}

Place spot_place(const Canvas *canvas, Spot spot) {
  if (!spot.digit)
    return cell_middle(canvas, spot.cell);
  int size = canvas->model->layout.size, across = pencil_columns(size), down = pencil_rows(size);
  int column = (spot.digit - 1) % across, row = (spot.digit - 1) / across;
  Place corner = cell_corner(canvas, spot.cell);
  Box box = pencil_box(canvas);
  return (Place){corner.x + box.left + box_width(box) * (2 * column + 1) / (2 * across),
                 corner.y + box.top + box_depth(box) * (2 * row + 1) / (2 * down)};
}

int digit_size(const Canvas *canvas) {
  return canvas->board->has_corners ? 34 : 38;
}

int candidate_size(const Canvas *canvas) {
  if (canvas->model->counts_in_numbers && canvas->model->layout.size > 9)
    return 10;
  return smaller(box_depth(pencil_box(canvas)) / pencil_rows(canvas->model->layout.size) + 1, 17);
}

void draw_path(Canvas *canvas, const char *classes, const Text *path) {
  if (!path->length)
    return;
  markup_open(canvas->markup, "path", classes);
  markup_set_own(canvas->markup, "d", text_string(path));
  markup_close_empty(canvas->markup);
}

void draw_area(Canvas *canvas, const char *classes, const Area *area, int inset) {
  Text path = canvas_text(canvas);
  area_trace(&path, area, inset);
  draw_path(canvas, classes, &path);
}

/* Digits and capitals look centred with their baseline this far below the middle. */
static int baseline(Place middle, int size) {
  return middle.y + (size * 36 + 50) / 100;
}

void draw_label(Canvas *canvas, const char *classes, Place middle, int size, const char *words) {
  markup_open(canvas->markup, "text", classes);
  markup_set_number(canvas->markup, "x", middle.x);
  markup_set_number(canvas->markup, "y", baseline(middle, size));
  markup_set_number(canvas->markup, "font-size", size);
  markup_text(canvas->markup, words);
  markup_close(canvas->markup);
}

Glyphs glyphs_new(const Canvas *canvas, int size) {
  return (Glyphs){canvas_text(canvas), canvas_text(canvas), canvas_text(canvas), size};
}

void glyphs_add_letter(Glyphs *glyphs, Place middle, char letter) {
  if (glyphs->letters.length) {
    text_add_char(&glyphs->xs, ' ');
    text_add_char(&glyphs->ys, ' ');
  }
  text_add_number(&glyphs->xs, middle.x);
  text_add_number(&glyphs->ys, baseline(middle, glyphs->size));
  text_add_char(&glyphs->letters, letter);
}

void glyphs_add_number(Glyphs *glyphs, Place middle, int number) {
  int pitch = glyphs->size * 3 / 5, scale = 1;
  for (; number / scale > 9; scale *= 10)
    middle.x -= pitch / 2;
  for (; scale; scale /= 10, middle.x += pitch)
    glyphs_add_letter(glyphs, middle, (char)('0' + number / scale % 10));
}

void glyphs_add(Glyphs *glyphs, const Canvas *canvas, Place middle, int digit) {
  if (canvas->model->counts_in_numbers)
    glyphs_add_number(glyphs, middle, digit);
  else
    glyphs_add_letter(glyphs, middle, canvas->model->symbols[digit - 1]);
}

void glyphs_add_candidates(Glyphs *glyphs, const Canvas *canvas, Cell cell, Values digits) {
  EACH_VALUE(digit, digits & canvas->model->digits)
    glyphs_add(glyphs, canvas, spot_place(canvas, (Spot){cell, digit}), digit);
}

void draw_glyphs(Canvas *canvas, const char *classes, const Glyphs *glyphs) {
  if (!glyphs->letters.length)
    return;
  markup_open(canvas->markup, "text", classes);
  markup_set_own(canvas->markup, "x", text_string(&glyphs->xs));
  markup_set_own(canvas->markup, "y", text_string(&glyphs->ys));
  markup_set_number(canvas->markup, "font-size", glyphs->size);
  markup_clean_text(canvas->markup, text_string(&glyphs->letters));
  markup_close(canvas->markup);
}

void path_add(Text *path, const char *command, int x, int y) {
  text_add(path, command);
  text_add_number(path, x);
  text_add_char(path, ' ');
  text_add_number(path, y);
}

void path_add_box(Text *path, Box box) {
  text_printf(path, "M%d %dH%dV%dH%dz", box.left, box.top, box.right, box.bottom, box.left);
}

void path_add_circle(Text *path, Place middle, int radius) {
  text_printf(path, "M%d %da%d %d 0 1 0 .01 0z", middle.x, middle.y - radius, radius, radius);
}

void path_add_flag(Text *path, Place corner) {
  path_add(path, "M", corner.x, corner.y);
  text_add(path, "v14l-14-14z");
}

static Place place_at_angle(Place from, double angle, int distance) {
  return (Place){from.x + (int)lround(distance * cos(angle)),
                 from.y + (int)lround(distance * sin(angle))};
}

Place place_towards(Place from, Place to, int distance) {
  return place_at_angle(from, atan2(to.y - from.y, to.x - from.x), distance);
}

void path_add_arrowhead(Text *path, Place from, Place tip, int length) {
  const double spread = 0.6;
  double back = atan2(from.y - tip.y, from.x - tip.x);
  Place left = place_at_angle(tip, back + spread, length);
  Place right = place_at_angle(tip, back - spread, length);
  path_add(path, "M", left.x, left.y);
  path_add(path, "L", tip.x, tip.y);
  path_add(path, "L", right.x, right.y);
}
