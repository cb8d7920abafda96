/* The cipher key and the table of masks: a box for each unknown, with the values that it has left.
 */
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

/* What the boxes of a table have in common is drawn once for all of them. */
typedef struct Layers {
  Text boxes, flags;
  Glyphs names, pencil;
} Layers;

static Place middle_of(Box box) {
  return (Place){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/* A letter's values stand as on a telephone, with the 0 before the 1; a mask's go by initials. */
static void add_values(Glyphs *glyphs, const UnknownInfo *info, Values values, Box box) {
  Place middle = middle_of(box);
  EACH_VALUE(value, values) {
    int column = value ? (value - 1) % 3 + 1 : 0, row = value ? (value - 1) / 3 : 0;
    if (info->kind == UNKNOWN_MASK)
      glyphs_add_letter(glyphs, (Place){middle.x + box_width(box) * (value - 1) / 4, middle.y},
                        "ASN"[value]);
    else
      glyphs_add_number(
          glyphs, (Place){box.left + box_width(box) * (column + 1) / 5, middle.y + 16 * (row - 1)},
          value);
  }
}

static Glyphs small_glyphs(const Canvas *canvas, int width) {
  return glyphs_new(canvas, smaller(width / 4 + 2, 16));
}

static void draw_values(Canvas *canvas, const char *classes, Unknown unknown, Values values,
                        Box box) {
  Glyphs glyphs = small_glyphs(canvas, box_width(box));
  add_values(&glyphs, unknown_info(canvas->model, unknown), values, box);
  draw_glyphs(canvas, classes, &glyphs);
}

static void draw_settled(Canvas *canvas, const char *classes, Unknown unknown, int value, Box box) {
  static const char *const roles[] = {"always", "some", "never"};
  if (unknown_info(canvas->model, unknown)->kind == UNKNOWN_MASK)
    draw_label(canvas, classes, middle_of(box), smaller(box_width(box) / 4, 15), roles[value]);
  else
    draw_label(canvas, classes, middle_of(box), digit_size(canvas),
               (char[]){(char)('0' + value), 0});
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

/* What the steps change is drawn twice, for the script to show one or the other. */
static void draw_change(Canvas *canvas, Unknown unknown, Values before, Values after, Box box) {
  markup_open(canvas->markup, "g", "findings");
  draw_values(canvas, "pencil before", unknown, before, box);
  Text frame = canvas_text(canvas);
  path_add_box(&frame, (Box){box.left + 2, box.top + 2, box.right - 2, box.bottom - 2});
  draw_path(canvas, is_single(after) ? "found frame" : "found frame partly", &frame);
  if (is_single(after)) {
    draw_settled(canvas, "found", unknown, least_value(after), box);
  } else {
    draw_values(canvas, "pencil", unknown, after & ~taken_from(canvas, unknown), box);
    draw_values(canvas, "struck through", unknown, before & ~after, box);
  }
  markup_close(canvas->markup);
}

static void draw_entry(Canvas *canvas, Layers *layers, Unknown unknown, Box box) {
  const Picture *picture = canvas->picture;
  const UnknownInfo *info = unknown_info(canvas->model, unknown);
  Place head = {middle_of(box).x, box.top - HEAD / 2};
  if (info->kind == UNKNOWN_MASK)
    glyphs_add(&layers->names, canvas, head, info->subject);
  else
    glyphs_add_letter(&layers->names, head, (char)info->subject);
  path_add_box(&layers->boxes, box);
  if (picture->step_count == 1 && is_premise(picture->steps, unknown))
    path_add_flag(&layers->flags, (Place){box.right, box.top});
  Values before = picture->grid->values[unknown], after = before;
  for (int i = 0; i < picture->step_count; i++)
    after = values_after(&picture->steps[i], unknown, after);
  if (after != before)
    draw_change(canvas, unknown, before, after, box);
  else if (is_single(before))
    draw_settled(canvas, "placed", unknown, least_value(before), box);
  else
    add_values(&layers->pencil, info, before & ~taken_from(canvas, unknown), box);
}

/* Returns where the next table starts. */
static int draw_table(Canvas *canvas, Table table, int top) {
  if (!table.count)
    return top;
  int room = CELL * box_width(canvas->window), width = smaller(room / table.count, WIDEST);
  int left = CELL * canvas->window.left + (room - width * table.count) / 2;
  Layers layers = {canvas_text(canvas), canvas_text(canvas), glyphs_new(canvas, 18),
                   small_glyphs(canvas, width)};
  for (int i = 0; i < table.count; i++, left += width)
    draw_entry(canvas, &layers, table.unknowns[i],
               (Box){left, top + ROW - BODY, left + width, top + ROW});
  draw_path(canvas, "lines", &layers.boxes);
  draw_path(canvas, "premise evidence", &layers.flags);
  draw_glyphs(canvas, "given", &layers.names);
  draw_glyphs(canvas, "pencil", &layers.pencil);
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
