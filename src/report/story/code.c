/* A solution code, as puzzle portals ask for one: the contents of some rows, columns or cells. */
#include "core/error.h"
#include "core/wording.h"
#include "report/story/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Reader {
  const Grid *grid;
  const char *at;
  SourceKind kind; /* of the part before, which a bare number repeats: "rows 1, 5" */
  Text code;
} Reader;

static void add_cell(Reader *reader, Cell cell) {
  const Model *model = reader->grid->model;
  if (!model->layout.size)
    text_add_char(&reader->code, grid_colours(reader->grid)[cell] == SHADED ? 'X' : 'O');
  else if (reader->grid->values[cell])
    word_digit(&reader->code, model, least_value(reader->grid->values[cell]));
}

static bool skip_word(Reader *reader, const char *word) {
  size_t length = strlen(word);
  if (strncasecmp(reader->at, word, length) != 0 || isalpha((unsigned char)reader->at[length]))
    return false;
  reader->at += length;
  return true;
}

static void read_kind(Reader *reader) {
  static const struct {
    const char *word;
    SourceKind kind;
  } kinds[] = {{"row", SOURCE_ROW},       {"rows", SOURCE_ROW},       {"r", SOURCE_ROW},
               {"column", SOURCE_COLUMN}, {"columns", SOURCE_COLUMN}, {"col", SOURCE_COLUMN},
               {"c", SOURCE_COLUMN},      {"box", SOURCE_REGION},     {"boxes", SOURCE_REGION},
               {"region", SOURCE_REGION}, {"regions", SOURCE_REGION}};
  for (int i = 0; i < COUNT(kinds); i++)
    if (skip_word(reader, kinds[i].word)) {
      reader->kind = kinds[i].kind;
      return;
    }
}

/* Returns false if there is no such row, column or region. */
static bool add_house(Reader *reader, long number) {
  const Model *model = reader->grid->model;
  const Layout *layout = &model->layout;
  size_t length = reader->code.length;
  for (Cell cell = 0; cell < layout->cell_count; cell++) {
    int index = reader->kind == SOURCE_ROW      ? row_of(layout, cell)
                : reader->kind == SOURCE_COLUMN ? column_of(layout, cell)
                : layout->size                  ? model->puzzle->regions[cell]
                                                : -1;
    if (index >= 0 && index + 1 == number)
      add_cell(reader, cell);
  }
  return reader->code.length > length;
}

static bool read_part(Reader *reader) {
  const char *end = reader->at;
  Cell cell = parse_cell(&reader->grid->model->layout, &end);
  if (cell != NO_CELL) {
    add_cell(reader, cell);
    reader->at = end;
    return true;
  }
  read_kind(reader);
  reader->at += strspn(reader->at, " ");
  if (reader->kind == SOURCE_NONE || !isdigit((unsigned char)*reader->at))
    return false;
  char *after;
  long number = strtol(reader->at, &after, 10);
  reader->at = after;
  return !isalpha((unsigned char)*after) && add_house(reader, number);
}

const char *solution_code(Arena *arena, const Grid *grid, const char *parts, HenceError *error) {
  Reader reader = {grid, parts, SOURCE_NONE, {.arena = arena}};
  do {
    reader.at += strspn(reader.at, " ");
    const char *part = reader.at;
    if (!read_part(&reader)) {
      fail(error,
           "the solution code asks for \"%.*s\", which is no row, column, box or cell of this "
           "grid; write it like \"row 1, column 7\"",
           (int)strcspn(part, ",;"), part);
      return NULL;
    }
    do
      reader.at += strspn(reader.at, " ,;.");
    while (skip_word(&reader, "and") || skip_word(&reader, "then"));
  } while (*reader.at);
  return text_string(&reader.code);
}
