#include "formats/text/plain.h"

#include "formats/encoding.h"
#include "formats/text/clues.h"
#include "formats/text/grid_file.h"

#include <string.h>

enum { MOST_LINES = 10 * MAX_LINES_ABOVE, MOST_GRIDS = 4 };

/* All that stands on the page. Nothing on it is dropped without a note or a refusal. */
typedef struct Page {
  Lines *lines;
  TextGrid grid, latest;
  int grid_count;
  const char *title, *author;
  LIST(const char *) notes;
  ClueList clues;
  HenceError *error;
} Page;

static void add_note(Page *page, const char *lead, const char *words) {
  if (!*words)
    return;
  Text text = {.arena = page->lines->arena};
  text_add(&text, lead);
  text_add(&text, words);
  PUSH(page->lines->arena, page->notes, text_string(&text));
}

static const char *words_from(const Page *page, const TextLine *line, int column) {
  return line_words(page->lines->arena, line, column, line->length);
}

/* SudoCue heads a file with #A for the author, and other capitals for a description and so on. */
static void read_comment(Page *page, const TextLine *line) {
  int start = (int)strspn(line->plain, " \t#/");
  const char *text = line->plain + start;
  bool tagged = start == 1 && *text && strchr("ADCBSLU", *text) && !is_small_letter(text[1]);
  if (tagged && *text == 'A' && !page->author)
    page->author = words_from(page, line, 2);
  else
    add_note(page, "", words_from(page, line, start + tagged));
}

/* "[Puzzle]", a Markdown fence, a spreadsheet's "sep=;" and column labels say nothing. */
static bool is_furniture(const Page *page, const TextLine *line) {
  static const char *const marks[] = {"[Puzzle]", "[State]", "```", "sep=", "[code]", "[/code]"};
  for (int i = 0; i < COUNT(marks); i++)
    if (!strncmp(line->plain, marks[i], strlen(marks[i])) && line->length < 12)
      return true;
  int labels = 0, first = strchr(line->plain, '0') ? '0' : '1';
  for (const char *at = line->plain; *at; at++) {
    if (*at == first + labels || capital_of(*at) == 'A' + labels)
      labels += !is_numeral(at[1]) || is_numeral(*at);
    else if (is_symbol(*at) && !(capital_of(*at) == 'C' && is_numeral(at[1])))
      return false;
  }
  return !labels || labels == page->grid.place.size;
}

static bool read_above(Page *page, const Miss *miss) {
  int suspects = 0;
  for (int at = 0; at < page->grid.place.first; at++) {
    const TextLine *line = line_at(page->lines, at);
    if (line_is_comment(line)) {
      read_comment(page, line);
    } else if (line_is_bare(line) || at == page->grid.symbol_line || is_furniture(page, line)) {
      continue;
    } else if (line_is_gridlike(line) && (++suspects > 1 || longest_run_of_cells(line) > 25)) {
      return draft_fail(page->lines, at, miss, page->error);
    } else if (line_ends_clue(line)) {
      if (!clue_read(page->lines, at, at, &page->clues, page->error))
        return false;
    } else if (!page->title) {
      page->title = words_from(page, line, 0);
    } else {
      add_note(page, "Above the grid, and not read as a rule: ", words_from(page, line, 0));
    }
  }
  return true;
}

static bool read_later_grid(Page *page, Draft draft) {
  TextGrid later;
  HenceError unused;
  if (draft.size != page->grid.place.size || ++page->grid_count > MOST_GRIDS ||
      !grid_read(page->lines, draft, page->grid.symbols, &later, &unused) ||
      !grid_goes_on(&page->grid, &later))
    return fail(page->error, "line %ld: " SECOND_PUZZLE, line_at(page->lines, draft.first)->number);
  if (page->grid_count == 2)
    add_note(page, "", "The text also shows this grid further on; that was not used.");
  page->latest = later;
  return true;
}

/* A grid on one line may stand among a name, a rating, its solution or a comment. */
static bool read_beside(Page *page) {
  Draft place = page->grid.place, other;
  const TextLine *line = line_at(page->lines, place.first);
  if (!place.to || (!place.from && place.to == line->length))
    return true;
  Text text = {.arena = page->lines->arena};
  text_add(&text, line_words(text.arena, line, 0, place.from));
  int from = place.to;
  if (draft_on_line(page->lines, place.first, from, &other) && other.size == place.size) {
    if (!read_later_grid(page, other))
      return false;
    text_add(&text, line_words(text.arena, line, from, other.from));
    from = other.to;
  }
  from += (int)strspn(line->plain + from, " \t#\"'`:");
  text_add(&text, text.length && from < line->length ? " " : "");
  text_add(&text, words_from(page, line, from));
  Lines beside = lines_of(text.arena, text.bytes, text.length, 0);
  if (text.length && !line_is_bare(line_at(&beside, 0)))
    add_note(page, "Beside the grid: ", text_string(&text));
  return true;
}

static bool fail_stray_row(const Page *page, const TextLine *line) {
  int size = page->grid.place.size;
  return fail(page->error,
              "line %ld looks like part of a grid, but the %dx%d grid ends on line %ld",
              line->number, size, size, line_at(page->lines, page->latest.place.end - 1)->number);
}

/* Returns the index of the next line to read, or 0 after failing. */
static int read_below(Page *page, int at) {
  const TextLine *line = line_at(page->lines, at);
  if (line_is_comment(line)) {
    read_comment(page, line);
    return at + 1;
  }
  int clue_end = clue_last_line(page->lines, at);
  if (clue_end >= 0)
    return clue_read(page->lines, at, clue_end, &page->clues, page->error) ? clue_end + 1 : 0;
  Draft draft;
  Miss miss;
  if (draft_find(page->lines, at, at + 1, &draft, &miss))
    return read_later_grid(page, draft) ? draft.end : 0;
  bool empty_row = line_is_bare(line) && miss.row_count && miss.size == page->grid.place.size;
  if (!empty_row && (line_is_bare(line) || is_furniture(page, line)))
    return at + 1;
  if (empty_row || line_is_gridlike(line))
    return fail_stray_row(page, line);
  if (line_holds_clue(line) || (line_starts_clue(line) && !is_numeral(page->grid.symbols[0])))
    return fail(page->error,
                "line %ld: a clue ends with its path and lengths, as in (Z:5,7) or (I:4)",
                line->number);
  add_note(page, "Below the grid, and not read as a rule: ", words_from(page, line, 0));
  return at + 1;
}

/* The rows of its "givens" would pass for a grid, and its rules would be lost. */
static bool check_for_json(const Page *page) {
  const TextLine *line;
  for (int at = 0; at < MAX_LINES_ABOVE && (line = line_at(page->lines, at)); at++) {
    const char *key = line->plain + strspn(line->plain, " \t[{");
    if (*key == '"' && is_letter(key[1]) && !strncmp(key + 1 + strcspn(key + 1, "\" "), "\":", 2))
      return fail(page->error, "line %ld is JSON, but a puzzle file must start with its \"{\"",
                  line->number);
  }
  return true;
}

/* A `size` of 0 is told from the text, as `symbols` of NULL are. */
static bool read_page(Page *page, int size, const char *symbols) {
  Draft draft;
  Miss miss;
  if (!check_for_json(page))
    return false;
  if (!draft_find(page->lines, 0, MAX_LINES_ABOVE, &draft, &miss))
    return draft_fail(page->lines, 0, &miss, page->error);
  if (size && draft.size != size)
    return fail(page->error, "the grid at line %ld is %dx%d, but the puzzle is %dx%d",
                line_at(page->lines, draft.first)->number, draft.size, draft.size, size, size);
  if (!grid_read(page->lines, draft, symbols, &page->grid, page->error))
    return false;
  page->latest = page->grid;
  page->grid_count = 1;
  if (!read_above(page, &miss) || !read_beside(page))
    return false;
  for (int at = draft.end; line_at(page->lines, at);) {
    if (at >= MOST_LINES)
      return fail(page->error, "it has more than %d lines, which is the limit", MOST_LINES);
    if (!(at = read_below(page, at)))
      return false;
  }
  return true;
}

cJSON *plain_puzzle(Lines *lines, HenceError *error) {
  Page page = {.lines = lines, .error = error};
  if (!read_page(&page, 0, NULL))
    return NULL;
  cJSON *file = cJSON_CreateObject();
  if (page.title)
    cJSON_AddStringToObject(file, "title", page.title);
  if (page.author)
    cJSON_AddStringToObject(file, "author", page.author);
  if (page.notes.count)
    cJSON_AddItemToObject(file, "notes",
                          cJSON_CreateStringArray(page.notes.items, page.notes.count));
  grid_add_to_file(lines->arena, file, &page.grid);
  clues_add_rules(file, page.clues);
  return file;
}

const GridCell *plain_position(Lines *lines, int size, const char *symbols, HenceError *error) {
  Page page = {.lines = lines, .error = error};
  return read_page(&page, size, symbols) ? page.latest.cells : NULL;
}
