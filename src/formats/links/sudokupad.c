/* A SudokuPad payload: a grid, cages and drawings, whose meaning is left to the prose. */
#include "core/error.h"
#include "formats/links/fields.h"
#include "formats/links/sources.h"

#include <string.h>

enum { PIXELS_A_CELL = 64 };

/* The sudoku may sit inside a larger canvas, whose frame holds the outside clues. */
typedef struct Canvas {
  Reading *reading;
  int rows, columns;
  int top, left; /* where the sudoku starts */
} Canvas;

static Place point_of(const Canvas *canvas, const cJSON *pair) {
  return (Place){json_as_number(cJSON_GetArrayItem(pair, 0), -9) - canvas->top,
                 json_as_number(cJSON_GetArrayItem(pair, 1), -9) - canvas->left};
}

/* None if any of them is off the grid. */
static Path listed_cells(const Canvas *canvas, const cJSON *list) {
  Path cells = {0};
  const cJSON *pair;
  cJSON_ArrayForEach(pair, list) {
    Cell cell = cell_under(&canvas->reading->layout, point_of(canvas, pair));
    if (cell == NO_CELL)
      return (Path){0};
    PUSH(canvas->reading->arena, cells, cell);
  }
  return cells;
}

/* The size of the square that the regions fill, if there is one; the canvas then starts there. */
static int find_sudoku(Canvas *canvas, const cJSON *regions) {
  int size = cJSON_GetArraySize(regions), top = MAX_SIDE, left = MAX_SIDE, bottom = 0, right = 0;
  const cJSON *region, *pair;
  cJSON_ArrayForEach(region, regions) {
    if (cJSON_GetArraySize(region) != size)
      return 0;
    cJSON_ArrayForEach(pair, region) {
      Place at = point_of(canvas, pair);
      top = smaller(top, (int)at.row);
      left = smaller(left, (int)at.column);
      bottom = larger(bottom, (int)at.row + 1);
      right = larger(right, (int)at.column + 1);
    }
  }
  if (bottom - top != size || right - left != size || top < 0 || left < 0 ||
      bottom > canvas->rows || right > canvas->columns)
    return 0;
  canvas->top = top;
  canvas->left = left;
  return size;
}

static void take_regions(const Canvas *canvas, const cJSON *regions) {
  Reading *reading = canvas->reading;
  for (Cell cell = 0; cell < reading->layout.cell_count; cell++)
    reading->regions[cell] = NO_REGION;
  int number = 0;
  const cJSON *region;
  cJSON_ArrayForEach(region, regions) {
    Path cells = listed_cells(canvas, region);
    bool is_free = cells.count > 0;
    for (int i = 0; i < cells.count; i++)
      is_free = is_free && reading->regions[cells.items[i]] == NO_REGION;
    for (int i = 0; is_free && i < cells.count; i++)
      reading->regions[cells.items[i]] = number;
    if (cells.count && !is_free)
      PUSH(reading->arena, reading->picture.fences, (Fence){cells, "", true, .hidden = true});
    number += is_free;
  }
  reading->inferred |= number != reading->layout.size;
}

static void take_givens(const Canvas *canvas, const cJSON *rows) {
  Reading *reading = canvas->reading;
  Place at = {0.5 - canvas->top, 0};
  const cJSON *row, *json;
  cJSON_ArrayForEach(row, rows) {
    at.column = 0.5 - canvas->left;
    cJSON_ArrayForEach(json, row) {
      const char *text = field_text(reading->arena, json, "value");
      Cell cell = cell_under(&reading->layout, at);
      if (cell != NO_CELL)
        reading_take_given(reading, cell, text);
      else if (*text)
        PUSH(reading->arena, reading->picture.labels, (Label){at, .text = text});
      if (is_in_use(field(json, "pencilMarks")) || is_in_use(field(json, "centremarks")))
        reading_report(reading, &reading->leftovers, "the pencil marks");
      at.column++;
    }
    at.row++;
  }
}

/* The solution covers the whole canvas. */
static const char *without_frame(const Canvas *canvas, const char *solution) {
  const Layout *layout = &canvas->reading->layout;
  if (strlen(solution) != (size_t)canvas->rows * (size_t)canvas->columns)
    return solution;
  Text digits = {.arena = canvas->reading->arena};
  for (int row = 0; row < layout->size; row++)
    text_add_bytes(&digits, solution + (canvas->top + row) * canvas->columns + canvas->left,
                   (size_t)layout->size);
  return text_string(&digits);
}

static void take_setting(Reading *reading, const char *name) {
  if (!strcmp(name, "antiknight"))
    add_rule_once(reading, "anti-knight");
  else if (!strcmp(name, "antiking"))
    add_rule_once(reading, "anti-king");
  else if (!strcmp(name, "norowcol"))
    reading_report(reading, &reading->faults, "that rows and columns may repeat digits");
  else
    reading_report(reading, &reading->leftovers, "the link's rule \"%.60s\"", name);
}

static void take_metadata(const Canvas *canvas, const char *key, const cJSON *value) {
  Reading *reading = canvas->reading;
  const char *text = json_as_text(reading->arena, value);
  const cJSON *item;
  if (cJSON_IsTrue(value) || !strcmp(text, "true"))
    take_setting(reading, key);
  else
    reading_take_metadata(reading, key,
                          strcmp(key, "solution") ? text : without_frame(canvas, text));
  cJSON_ArrayForEach(item, value)
    reading_take_metadata(reading, key, json_as_text(reading->arena, item));
}

static void take_cage(const Canvas *canvas, const cJSON *json) {
  static const char solution[] = "solution:";
  Reading *reading = canvas->reading;
  Fence fence = {listed_cells(canvas, field(json, "cells")),
                 field_text(reading->arena, json, "value"), cJSON_IsTrue(field(json, "unique")),
                 .hidden = is_in_use(field(json, "hidden"))};
  if (!strncmp(fence.label, solution, strlen(solution)))
    reading_take_metadata(
        reading, "solution",
        without_frame(canvas, trimmed(reading->arena, fence.label + strlen(solution))));
  else if (reading_take_remark(reading, fence.label) || !is_in_use(field(json, "cells")))
    return;
  else if (!fence.cells.count)
    reading_report(reading, &reading->leftovers, "a cage outside the grid");
  else
    PUSH(reading->arena, reading->picture.fences, fence);
}

static Paint paint_of(const Canvas *canvas, const cJSON *json, const char *key) {
  return paint_parse(field_text(canvas->reading->arena, json, key));
}

static void take_stroke(const Canvas *canvas, const cJSON *json, bool headed) {
  Reading *reading = canvas->reading;
  Stroke stroke = {.paint = field(json, "color") ? paint_of(canvas, json, "color")
                                                 : paint_parse("black"),
                   .width = field_number(json, "thickness", 1) / PIXELS_A_CELL,
                   .headed = headed};
  const cJSON *pair;
  cJSON_ArrayForEach(pair, field(json, "wayPoints"))
    PUSH(reading->arena, stroke.points, point_of(canvas, pair));
  if (is_in_use(field(json, "d")))
    reading_report(reading, &reading->leftovers, "a freehand drawing");
  picture_add_stroke(reading->arena, &reading->layout, &reading->picture, stroke);
}

static void take_shape(const Canvas *canvas, const cJSON *json) {
  Reading *reading = canvas->reading;
  Figure shape = {
      point_of(canvas, field(json, "center")), field_number(json, "width", 0),
      field_number(json, "height", 0),         paint_of(canvas, json, "backgroundColor"),
      paint_of(canvas, json, "borderColor"),   is_in_use(field(json, "rounded")),
      .angle = field_number(json, "angle", 0)};
  Label label = {shape.centre, field_text(reading->arena, json, "text"), .angle = shape.angle};
  picture_add_shape(reading->arena, &reading->picture, shape);
  if (*label.text)
    PUSH(reading->arena, reading->picture.labels, label);
}

static void take_drawings(const Canvas *canvas, const cJSON *json) {
  const cJSON *item;
  cJSON_ArrayForEach(item, field(json, "cages"))
    take_cage(canvas, item);
  cJSON_ArrayForEach(item, field(json, "lines"))
    take_stroke(canvas, item, false);
  cJSON_ArrayForEach(item, field(json, "arrows"))
    take_stroke(canvas, item, true);
  cJSON_ArrayForEach(item, field(json, "underlays"))
    take_shape(canvas, item);
  cJSON_ArrayForEach(item, field(json, "overlays"))
    take_shape(canvas, item);
}

bool read_sudokupad(Reading *reading, const cJSON *json, HenceError *error) {
  const cJSON *rows = field(json, "cells"), *regions = field(json, "regions"), *item;
  Canvas canvas = {reading, cJSON_GetArraySize(rows),
                   cJSON_GetArraySize(cJSON_GetArrayItem(rows, 0)), 0, 0};
  int size = find_sudoku(&canvas, regions);
  if (!size && canvas.rows != canvas.columns)
    return fail(error, "the link's grid has %d rows and %d columns, so it is no plain sudoku",
                canvas.rows, canvas.columns);
  if (!reading_begin(reading, size ? size : canvas.rows, error))
    return false;
  take_regions(&canvas, regions);
  take_givens(&canvas, rows);
  reading_take_metadata(reading, "title", field_text(reading->arena, json, "title"));
  cJSON_ArrayForEach(item, field(json, "metadata"))
    if (item->string)
      take_metadata(&canvas, item->string, item);
  cJSON_ArrayForEach(item, field(json, "global"))
    take_setting(reading, json_as_text(reading->arena, item));
  take_drawings(&canvas, json);
  reading->fog |= field(json, "foglight") || is_in_use(field(json, "triggereffect"));
  return true;
}
