/* A position in plain text. Lines of facts and the grid of shading are picked out, and whatever is
 * left must be a grid of digits. */
#include "formats/position_reader.h"
#include "formats/text/plain.h"

#include <string.h>

static const char shaded_marks[] = "#", unshaded_marks[] = "oO";

/* It opens with a name and then = or !=, as "r1c1=5", "mask(3) != never" and "A=3" do. */
static bool is_fact_line(const TextLine *line) {
  const char *at = line->plain + strspn(line->plain, " \t");
  if (!is_letter(*at))
    return false;
  while (is_symbol(*at))
    at++;
  if (*at == '(')
    at += strcspn(at, ")") + (strchr(at, ')') != NULL);
  at += strspn(at, " ");
  return *at == '=' || strncmp(at, "!=", 2) == 0 || strncmp(at, "<>", 2) == 0;
}

/* A space parts two facts unless it stands beside an operator or a comma that goes on. */
static bool parts_facts(const char *fact, const char *at) {
  const char *next = at + strspn(at, " \t;");
  if (*at == ';' || !*next)
    return true;
  size_t name = strcspn(next, " \t;=!<");
  bool opens_fact = is_letter(*next) && strchr("=!<", next[name + strspn(next + name, " ")]) &&
                    next[name + strspn(next + name, " ")];
  return next > at && opens_fact && strcspn(fact, "=>") < (size_t)(at - fact);
}

static bool read_facts(PositionReader *reader, const TextLine *line) {
  for (const char *at = line->plain; *(at += strspn(at, " \t;"));) {
    const char *start = at;
    while (*at && !parts_facts(start, at))
      at++;
    Text fact = {.arena = reader->model->arena};
    text_add_bytes(&fact, start, (size_t)(at - start) - (at[-1] == ','));
    if (!add_typed_fact(reader, fact.bytes))
      return fail_at(reader->error, "line %ld", line->number);
  }
  return true;
}

static int count_shading_marks(const TextLine *line) {
  int count = 0;
  for (const char *at = line ? line->plain : ""; *at; at++) {
    if (!strchr("#oO.? \t,;|", *at))
      return 0;
    count += strchr("#oO.?", *at) != NULL;
  }
  return count;
}

/* The index of the first line of the grid of shading, or -1. A row of digits may be all dots too,
 * so this is the last run of lines that will do. */
static int find_shading(const PositionReader *reader, Lines *lines) {
  const Layout *layout = &reader->model->layout;
  int found = -1, run = 0, marked = -1;
  for (int at = 0; reader->model->first_shade != NO_UNKNOWN && line_at(lines, at); at++) {
    run = count_shading_marks(line_at(lines, at)) == layout->columns ? run + 1 : 0;
    marked = run && strpbrk(line_at(lines, at)->plain, "#oO") ? at : marked;
    if (run >= layout->rows && (marked > at - layout->rows || !layout->size))
      found = at + 1 - layout->rows;
  }
  return found;
}

static void read_shading_row(PositionReader *reader, const TextLine *line, int row) {
  Cell cell = cell_at(&reader->model->layout, row, 0);
  for (const char *at = line->plain; *(at += strspn(at, " \t,;|")); at++, cell++) {
    bool unshaded = strchr(unshaded_marks, *at) || (*at == '.' && reader->form.finished);
    if (unshaded || strchr(shaded_marks, *at))
      add_position_fact(reader, (Fact){shade_of(reader->model, cell), unshaded ? UNSHADED : SHADED},
                        NULL);
  }
}

static bool read_digits(PositionReader *reader, const Text *text) {
  const Model *model = reader->model;
  Lines lines = lines_of(model->arena, text->bytes, text->length, 1);
  const GridCell *cells = plain_position(&lines, model->layout.size, model->symbols, reader->error);
  bool has_blank = false;
  for (Cell cell = 0; cells && cell < model->layout.cell_count; cell++)
    has_blank |= !cells[cell].digit && !cells[cell].marks;
  for (Cell cell = 0; cells && cell < model->layout.cell_count; cell++) {
    add_digit(reader, cell, cells[cell].digit);
    if (cells[cell].marks)
      add_marks(reader, (Fact){cell, cells[cell].marks}, !has_blank);
    if (cells[cell].struck)
      add_position_fact(reader, (Fact){cell, model->digits & ~cells[cell].struck}, NULL);
  }
  return cells != NULL;
}

static bool is_label(const TextLine *line) {
  int length = line->length;
  while (length && line->plain[length - 1] == ' ')
    length--;
  return length && line->plain[length - 1] == ':' && !strpbrk(line->plain, "0123456789");
}

bool read_plain_position(PositionReader *reader, const char *text) {
  const Layout *layout = &reader->model->layout;
  Lines lines = lines_of(reader->model->arena, text, strlen(text), 1);
  int shading = find_shading(reader, &lines);
  /* The other lines keep their numbers, for the grid reader's messages. */
  Text rest = {.arena = reader->model->arena};
  const TextLine *line, *first_other = NULL;
  for (int at = 0; (line = line_at(&lines, at)); at++) {
    if (shading >= 0 && at >= shading && at < shading + layout->rows) {
      read_shading_row(reader, line, at - shading);
    } else if (is_fact_line(line)) {
      if (!read_facts(reader, line))
        return false;
    } else if (!line_is_empty(line) && !is_label(line) &&
               (!line_is_comment(line) || count_shading_marks(line))) {
      if (count_shading_marks(line) && strpbrk(line->plain, "#oO"))
        return fail(reader->error, "line %ld: a grid of shading needs %d rows of %d marks",
                    line->number, layout->rows, layout->columns);
      text_add_bytes(&rest, line->raw, (size_t)line->raw_length);
      first_other = first_other ? first_other : line;
    }
    text_add_char(&rest, '\n');
  }
  if (first_other && !layout->size)
    return fail(reader->error,
                "line %ld is neither a fact nor one of %d rows of %d marks #, o or .",
                first_other->number, layout->rows, layout->columns);
  return !first_other || read_digits(reader, &rest);
}
