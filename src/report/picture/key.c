/* The cipher key and the table of masks: a box for each unknown, with the values that it has left.
 */
#include "core/wording.h"
#include "report/picture/canvas.h"

enum { GAP = 12, HEAD = 24, BODY = 54, ROW = GAP + HEAD + BODY, WIDEST = 66, MOST = 26 };

typedef struct Table {
  Unknown unknowns[MOST];
  int count;
} Table;

static Table letter_table(const Model *model) {
  Table table = {.count = 0};
  for (int i = 0; i < COUNT(model->letters); i++)
    if (model->letters[i] != NO_UNKNOWN)
      table.unknowns[table.count++] = model->letters[i];
  return table;
}

static Table mask_table(const Model *model) {
  Table table = {.count = 0};
  for (int digit = 1; model->first_mask != NO_UNKNOWN && digit <= model->layout.size; digit++)
    table.unknowns[table.count++] = mask_of(model, digit);
  return table;
}

int key_height(const Canvas *canvas) {
  if (canvas->picture->bare)
    return 0;
  return ROW * ((letter_table(canvas->model).count > 0) + (mask_table(canvas->model).count > 0));
}

/* A letter's values stand as on a telephone, with the 0 before the 1. */
static Place value_place(int value, Box box) {
  int column = value ? (value - 1) % 3 + 1 : 0, row = value ? (value - 1) / 3 : 0;
  return (Place){box.left + box_width(box) * (2 * column + 2) / 10,
                 box.top + BODY / 2 + 16 * (row - 1)};
}

static void draw_values(Canvas *canvas, const char *classes, Unknown unknown, Values values,
                        Box box) {
  static const char *const roles[] = {"always", "some", "never"};
  Glyphs figures = glyphs_new(canvas, smaller(box_width(box) / 4 + 2, 15));
  EACH_VALUE(value, values) {
    Place at = {(box.left + box.right) / 2, box.top + BODY / 2 + 16 * (value - 1)};
    if (unknown_info(canvas->model, unknown)->kind == UNKNOWN_MASK)
      draw_label(canvas, classes, at, smaller(box_width(box) / 4, 15), roles[value]);
    else
      glyphs_add_number(&figures, value_place(value, box), value);
  }
  draw_glyphs(canvas, classes, &figures);
}

static Values values_after(const Step *step, Unknown unknown, Values values) {
  for (int i = 0; i < step->conclusions.count; i++)
    if (step->conclusions.items[i].unknown == unknown)
      values &= step->conclusions.items[i].values;
  return values;
}

static bool is_premise(const Step *step, Unknown unknown) {
  for (int i = 0; i < step->premises.count; i++)
    if (step->premises.items[i].unknown == unknown)
      return true;
  return false;
}

/* A walkthrough says that a letter cannot have another's digit only where it needs that. */
static Values taken_from(const Canvas *canvas, Unknown unknown) {
  Table letters = letter_table(canvas->model);
  Values taken = 0;
  for (int i = 0; i < letters.count; i++)
    if (is_single(canvas->picture->grid->values[letters.unknowns[i]]))
      taken |= canvas->picture->grid->values[letters.unknowns[i]];
  return unknown_info(canvas->model, unknown)->kind == UNKNOWN_LETTER ? taken : 0;
}

static void draw_remaining(Canvas *canvas, const char *settled, Unknown unknown, Values values,
                           Box box) {
  if (!is_single(values)) {
    draw_values(canvas, "pencil", unknown, values & ~taken_from(canvas, unknown), box);
  } else if (unknown_info(canvas->model, unknown)->kind == UNKNOWN_MASK) {
    draw_values(canvas, settled, unknown, values, box);
  } else {
    Glyphs figure = glyphs_new(canvas, digit_size(canvas));
    glyphs_add_number(&figure, (Place){(box.left + box.right) / 2, box.top + BODY / 2},
                      least_value(values));
    draw_glyphs(canvas, settled, &figure);
  }
}

/* What the steps change is drawn twice, for the script to show one or the other. */
static void draw_change(Canvas *canvas, Unknown unknown, Values before, Values after, Box box) {
  markup_open(canvas->markup, "g", "findings");
  draw_values(canvas, "pencil before", unknown, before, box);
  Text frame = canvas_text(canvas);
  path_add_box(&frame, (Box){box.left + 2, box.top + 2, box.right - 2, box.bottom - 2});
  draw_path(canvas, is_single(after) ? "found frame" : "found frame partly", &frame);
  draw_remaining(canvas, "found", unknown, after, box);
  if (!is_single(after) || unknown_info(canvas->model, unknown)->kind == UNKNOWN_MASK)
    draw_values(canvas, "struck through", unknown, before & ~after, box);
  markup_close(canvas->markup);
}

static void draw_entry(Canvas *canvas, Unknown unknown, Box box) {
  const Picture *picture = canvas->picture;
  const UnknownInfo *info = unknown_info(canvas->model, unknown);
  Text name = canvas_text(canvas);
  if (info->kind == UNKNOWN_MASK)
    word_digit(&name, canvas->model, info->subject);
  else
    text_add_char(&name, (char)info->subject);
  draw_label(canvas, "given", (Place){(box.left + box.right) / 2, box.top - HEAD / 2}, 18,
             text_string(&name));
  Text path = canvas_text(canvas), flag = canvas_text(canvas);
  path_add_box(&path, box);
  draw_path(canvas, "lines", &path);
  if (picture->step_count == 1 && is_premise(picture->steps, unknown))
    path_add_flag(&flag, (Place){box.right, box.top});
  draw_path(canvas, "premise evidence", &flag);
  Values before = picture->grid->values[unknown], after = before;
  for (int i = 0; i < picture->step_count; i++)
    after = values_after(&picture->steps[i], unknown, after);
  if (after == before)
    draw_remaining(canvas, "placed", unknown, before, box);
  else
    draw_change(canvas, unknown, before, after, box);
}

/* Returns where the next table starts. */
static int draw_table(Canvas *canvas, Table table, int top) {
  if (!table.count)
    return top;
  int room = CELL * box_width(canvas->window), width = smaller(room / table.count, WIDEST);
  int left = CELL * canvas->window.left + (room - width * table.count) / 2;
  for (int i = 0; i < table.count; i++, left += width)
    draw_entry(canvas, table.unknowns[i], (Box){left, top + ROW - BODY, left + width, top + ROW});
  return top + ROW;
}

void draw_key(Canvas *canvas, int top) {
  if (!key_height(canvas))
    return;
  markup_open(canvas->markup, "g", "key");
  top = draw_table(canvas, letter_table(canvas->model), top);
  draw_table(canvas, mask_table(canvas->model), top);
  markup_close(canvas->markup);
}
