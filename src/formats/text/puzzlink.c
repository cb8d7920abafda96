/* A link reads p?KIND/COLUMNS/ROWS/CELLS. Among the cells a hex digit is a clue, "-" or "+" starts
 * a clue of two or three hex digits, "." is a clue with no number, and g to z skip 1 to 20 cells.
 */
#include "formats/text/puzzlink.h"

#include "core/layout.h"
#include "formats/text/grid_file.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CLUE = -1, NO_NUMBER = -2 };

typedef struct Kind {
  const char *name, *rule, *clue; /* no rule for a sudoku */
} Kind;

static const Kind kinds[] = {
    {"nurikabe", "nurikabe", "island"}, {"cave", "cave", "view"},   {"bag", "cave", "view"},
    {"corral", "cave", "view"},         {"correl", "cave", "view"}, {"sudoku", NULL, NULL},
};

typedef struct Board {
  const Kind *kind;
  int rows, columns;
  int *clues;
} Board;

static const char spaces[] = " \t\r\n";

/* What follows "/p?" or "/p.html?" in the text's first word, or NULL. */
static const char *query_of(const char *text) {
  text += strspn(text, spaces);
  size_t length = strcspn(text, "? \t\r\n");
  if (text[length] != '?')
    return NULL;
  bool is_player = (length >= 2 && !strncmp(text + length - 2, "/p", 2)) ||
                   (length >= 7 && !strncmp(text + length - 7, "/p.html", 7));
  return is_player ? text + length + 1 : NULL;
}

bool puzzlink_recognised(const char *text) {
  return query_of(text);
}

static bool read_kind(Arena *arena, const char **at, Board *board, HenceError *error) {
  Text name = {.arena = arena};
  text_add_bytes(&name, *at, strcspn(*at, "/_ \t\r\n"));
  *at += strcspn(*at, "/ \t\r\n");
  for (int i = 0; i < COUNT(kinds); i++)
    if (!strcmp(kinds[i].name, text_string(&name))) {
      board->kind = &kinds[i];
      return true;
    }
  return fail(error, "the link is to a \"%.40s\" puzzle; only nurikabe, cave and sudoku are read",
              text_string(&name));
}

static bool read_side(const char **at, int *side, HenceError *error) {
  if (**at != '/' || !is_numeral((*at)[1]))
    return fail(error, "the link has no width and height after the kind of puzzle");
  char *end;
  long number = strtol(*at + 1, &end, 10);
  if (number < 1 || number > MAX_SIDE)
    return fail(error, "the link's grid must have 1 to %d rows and columns", MAX_SIDE);
  *side = (int)number;
  *at = end;
  return true;
}

static bool read_hex(const char **at, int digits, int *number) {
  static const char hex[] = "0123456789abcdef";
  for (*number = 0; digits--; ++*at) {
    const char *digit = **at ? strchr(hex, **at) : NULL;
    if (!digit)
      return false;
    *number = *number * 16 + (int)(digit - hex);
  }
  return true;
}

static bool read_clues(const char **at, Board *board, HenceError *error) {
  int count = board->rows * board->columns, cell = 0;
  const char *start = *at;
  for (int i = 0; i < count; i++)
    board->clues[i] = NO_CLUE;
  while (cell < count && **at && !strchr("/&#\"> \t\r\n", **at)) {
    char c = **at;
    int digits = c == '-' ? 2 : c == '+' ? 3 : 1;
    if (c == '.' || (c >= 'g' && c <= 'z')) {
      board->clues[cell] = c == '.' ? NO_NUMBER : NO_CLUE;
      cell += c == '.' ? 1 : c - 'f';
      ++*at;
      continue;
    }
    *at += digits > 1;
    if (!read_hex(at, digits, &board->clues[cell++]))
      return fail(error, "the link is damaged at character %d of its cells",
                  (int)(*at - start) + 1);
  }
  return cell >= count ||
         fail(error, "the link is cut short: it has %d of its %d cells", cell, count);
}

static bool read_board(Arena *arena, const char *at, Board *board, HenceError *error) {
  if (!read_kind(arena, &at, board, error))
    return false;
  if (!strncmp(at, "/v:", 3))
    return fail(error, "the link is marked as a variant, and its extra rules are not in it");
  if (!read_side(&at, &board->columns, error) || !read_side(&at, &board->rows, error))
    return false;
  board->clues = NEW(arena, int, board->rows * board->columns);
  at += *at == '/';
  if (!read_clues(&at, board, error))
    return false;
  at += strspn(at, "/\"> \t\r\n");
  return !*at ||
         fail(error, "more follows the link's last cell: \"%.*s\"; give one puzzle at a time",
              smaller(30, (int)strcspn(at, spaces)), at);
}

static cJSON *sudoku_file(Arena *arena, const Board *board, HenceError *error) {
  int size = board->rows;
  if (size != board->columns || size > MAX_SIZE) {
    fail(error, "the link's sudoku must be square, and %dx%d at most", MAX_SIZE, MAX_SIZE);
    return NULL;
  }
  GridCell cells[MAX_DIGIT_CELLS] = {0};
  for (int cell = 0; cell < size * size; cell++) {
    int clue = board->clues[cell];
    if (!clue || clue > size) {
      fail(error, "the link has %d at r%dc%d", clue, cell / size + 1, cell % size + 1);
      return NULL;
    }
    cells[cell].digit = larger(clue, 0);
  }
  cJSON *file = cJSON_CreateObject();
  grid_add_to_file(arena, file, &(TextGrid){{.size = size}, USUAL_SYMBOLS, -1, cells});
  return file;
}

static cJSON *add_rule(cJSON *rules, const char *type) {
  cJSON *rule = cJSON_CreateObject();
  cJSON_AddStringToObject(rule, "type", type);
  cJSON_AddItemToArray(rules, rule);
  return rule;
}

static cJSON *shading_file(Arena *arena, const Board *board) {
  cJSON *file = cJSON_CreateObject();
  cJSON_AddNumberToObject(file, "rows", board->rows);
  cJSON_AddNumberToObject(file, "columns", board->columns);
  cJSON *rules = cJSON_AddArrayToObject(file, "rules");
  add_rule(rules, board->kind->rule);
  for (int cell = 0; cell < board->rows * board->columns; cell++) {
    if (board->clues[cell] == NO_CLUE)
      continue;
    cJSON *rule = add_rule(rules, board->kind->clue);
    cJSON_AddStringToObject(rule, "cell",
                            cell_name(arena, cell / board->columns, cell % board->columns));
    if (board->clues[cell] != NO_NUMBER)
      cJSON_AddNumberToObject(rule, "size", board->clues[cell]);
  }
  return file;
}

cJSON *puzzlink_puzzle(Arena *arena, const char *text, HenceError *error) {
  Board board = {0};
  if (!read_board(arena, query_of(text), &board, error))
    return NULL;
  return board.kind->rule ? shading_file(arena, &board) : sudoku_file(arena, &board, error);
}
