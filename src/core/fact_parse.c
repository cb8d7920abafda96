/* Reading a fact as the trace spells it, or as a person types it: with spaces, in either case, and
 * with the puzzle's own symbols and names for the colours. */
#include "core/fact_parse.h"

#include "core/error.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Parser {
  Model *model;
  const char *at;
  bool numerals_are_symbols;
} Parser;

static bool accept(Parser *parser, const char *word) {
  size_t length = strlen(word);
  if (strncasecmp(parser->at, word, length) != 0)
    return false;
  parser->at += length;
  return true;
}

static bool accept_number(Parser *parser, int *number) {
  if (!isdigit((unsigned char)parser->at[*parser->at == '-']))
    return false;
  char *end;
  long value = strtol(parser->at, &end, 10);
  parser->at = end;
  *number = (int)(value < -99999 ? -99999 : value > 99999 ? 99999 : value);
  return true;
}

/* A longer spelling stands before its own beginning. Words follow only the name of a cell. */
static const struct {
  const char *spelling;
  bool denies, is_word;
} operators[] = {{"!=", true, false},   {"<>", true, false},  {"\u2260", true, false},
                 {"=/=", true, false},  {"==", false, false}, {"=", false, false},
                 {"isnot", true, true}, {"not", true, true},  {"is", false, true},
                 {":", false, true}};

/* Its index, or -1. */
static int accept_operator(Parser *parser) {
  for (int i = 0; i < COUNT(operators); i++)
    if (accept(parser, operators[i].spelling))
      return i;
  return -1;
}

bool opens_fact(const char *text) {
  const char *at = text;
  if (!isalpha((unsigned char)*at))
    return false;
  while (isalnum((unsigned char)*at))
    at++;
  bool names_cell = tolower((unsigned char)*text) == 'r' && isdigit((unsigned char)text[1]);
  if (*at == '(') {
    at += 1 + strcspn(at + 1, "()");
    at += *at == ')';
  }
  int found = accept_operator(&(Parser){.at = at + strspn(at, " \t")});
  return found >= 0 && (names_cell || !operators[found].is_word);
}

static Values parse_colour(Parser *parser) {
  const ColourWords *words = &parser->model->words;
  const char *const unshaded[] = {colour_names[0], words->unshaded, words->unshaded_group, "white"};
  const char *const shaded[] = {colour_names[1], words->shaded, "black", "grey", "gray"};
  for (int i = 0; i < COUNT(unshaded); i++)
    if (accept(parser, unshaded[i]))
      return UNSHADED;
  for (int i = 0; i < COUNT(shaded); i++)
    if (accept(parser, shaded[i]))
      return SHADED;
  return 0;
}

static Unknown find_unknown(const Model *model, UnknownKind kind, int subject) {
  for (Unknown unknown = 0; unknown < model->unknowns.count; unknown++)
    if (unknown_info(model, unknown)->kind == kind &&
        unknown_info(model, unknown)->subject == subject)
      return unknown;
  return NO_UNKNOWN;
}

static Unknown parse_sum(Parser *parser) {
  const Layout *layout = &parser->model->layout;
  int weights[MAX_DIGIT_CELLS] = {0};
  do {
    int sign = accept(parser, "-") ? -1 : 1;
    Cell cell = parse_cell(layout, &parser->at);
    if (cell == NO_CELL || !layout->size)
      return NO_UNKNOWN;
    weights[cell] += sign;
  } while (accept(parser, ","));

  Term terms[MAX_DIGIT_CELLS];
  int count = 0, focus = 0;
  for (Cell cell = 0; cell < layout->cell_count; cell++)
    if (weights[cell])
      terms[count++] = (Term){cell, weights[cell]};
  Parser ahead = *parser;
  ahead.at += strspn(ahead.at, ")!=");
  accept_number(&ahead, &focus);
  return count ? model_sum(parser->model, terms, count, focus) : NO_UNKNOWN;
}

static Unknown parse_subject(Parser *parser, UnknownKind kind) {
  if (kind == UNKNOWN_SUM)
    return parse_sum(parser);
  int subject = -1;
  if (kind == UNKNOWN_MASK)
    accept_number(parser, &subject);
  else if (kind != UNKNOWN_LETTER)
    subject = parse_cell(&parser->model->layout, &parser->at);
  else if (*parser->at)
    subject = toupper((unsigned char)*parser->at++);
  return find_unknown(parser->model, kind, subject);
}

static Unknown parse_unknown(Parser *parser) {
  for (UnknownKind kind = UNKNOWN_SHADE; kind <= UNKNOWN_OWNER; kind++) {
    if (accept(parser, unknown_names[kind])) {
      Unknown unknown = accept(parser, "(") ? parse_subject(parser, kind) : NO_UNKNOWN;
      return accept(parser, ")") ? unknown : NO_UNKNOWN;
    }
  }
  if (isalpha((unsigned char)parser->at[0]) && !isalnum((unsigned char)parser->at[1]))
    return parse_subject(parser, UNKNOWN_LETTER);
  /* "r1c1=wall" is about the cell's colour, and "r1c1=W" about its symbol. */
  Parser ahead = *parser;
  parse_cell(&parser->model->layout, &ahead.at);
  bool names_colour = accept_operator(&ahead) >= 0 && parse_colour(&ahead);
  return parse_subject(parser,
                       !names_colour && parser->model->layout.size ? UNKNOWN_DIGIT : UNKNOWN_SHADE);
}

/* Where no digit has two figures, "124" is a list, as solvers write candidates. */
static bool accept_value(Parser *parser, const UnknownInfo *info, int *value) {
  if (info->kind != UNKNOWN_DIGIT || parser->model->layout.size > 9)
    return accept_number(parser, value);
  if (!isdigit((unsigned char)*parser->at))
    return false;
  *value = *parser->at++ - '0';
  return true;
}

static Values parse_numbers(Parser *parser, const UnknownInfo *info) {
  const char *symbols = parser->model->symbols;
  if (info->kind == UNKNOWN_DIGIT &&
      (parser->numerals_are_symbols ? isalnum : isalpha)((unsigned char)*parser->at)) {
    const char *symbol = strchr(symbols, *parser->at);
    symbol = symbol ? symbol : strchr(symbols, toupper((unsigned char)*parser->at));
    parser->at++;
    return symbol ? value_bit((int)(symbol - symbols) + 1) : 0;
  }
  Span span;
  if (!accept_value(parser, info, &span.least))
    return 0;
  span.most = span.least;
  if ((accept(parser, "..") || accept(parser, "-")) && !accept_value(parser, info, &span.most))
    return 0;
  return info->kind == UNKNOWN_SUM ? sum_values(info, span) : value_range(span.least, span.most);
}

static Values parse_name(Parser *parser, const UnknownInfo *info) {
  if (info->kind == UNKNOWN_SHADE)
    return parse_colour(parser);
  Cell clue = info->kind == UNKNOWN_OWNER ? parse_cell(&parser->model->layout, &parser->at) : 0;
  EACH_VALUE(value, info->all)
    if (info->kind == UNKNOWN_MASK ? accept(parser, mask_names[value])
                                   : value > 0 && info->owners[value] == clue)
      return value_bit(value);
  return 0;
}

static bool parse_values(Parser *parser, const UnknownInfo *info, Values *values) {
  bool named =
      info->kind == UNKNOWN_SHADE || info->kind == UNKNOWN_MASK || info->kind == UNKNOWN_OWNER;
  *values = 0;
  do {
    Values more = (named ? parse_name(parser, info) : parse_numbers(parser, info)) & info->all;
    if (!more)
      return false;
    *values |= more;
  } while (accept(parser, ",") || accept(parser, "/") ||
           (info->kind == UNKNOWN_DIGIT && isalnum((unsigned char)*parser->at)));
  return !*parser->at || strcmp(parser->at, ".") == 0;
}

/* Without spaces, braces and quotes. Two values that only a space or "or" parts get a comma. */
static const char *pack(Arena *arena, const char *text) {
  static const char padding[] = " \t\r\n{}[]\"";
  Text packed = {.arena = arena};
  for (const char *at = text; *at;) {
    size_t gap = strspn(at, padding);
    bool is_or = gap && strncasecmp(at + gap, "or ", 3) == 0;
    if (!gap)
      text_add_char(&packed, *at);
    else if (at > text && at[-1] != ',' &&
             (is_or || (isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[gap]))))
      text_add_char(&packed, ',');
    at += gap ? gap + (is_or ? 2 : 0) : 1;
  }
  return text_string(&packed);
}

static bool parse_whole(Parser parser, const char *text, Fact *fact, HenceError *error) {
  Model *model = parser.model;
  parser.at = pack(model->arena, text);
  fact->unknown = parse_unknown(&parser);
  if (fact->unknown == NO_UNKNOWN)
    return fail(error, "\"%.80s\" is not about a cell, colour, letter or mask of this puzzle",
                text);
  int sign = accept_operator(&parser);
  if (sign < 0)
    return fail(error, "\"%.80s\" needs = or != and a value, as in r4c5=7", text);
  const UnknownInfo *info = unknown_info(model, fact->unknown);
  if (!parse_values(&parser, info, &fact->values))
    return fail(error, "\"%.80s\" has a value that this puzzle does not use there", text);
  if (operators[sign].denies)
    fact->values ^= info->all;
  return true;
}

bool parse_fact(Model *model, const char *text, Fact *fact, HenceError *error) {
  return parse_whole((Parser){.model = model}, text, fact, error);
}

bool parse_fact_in_symbols(Model *model, const char *text, Fact *fact, HenceError *error) {
  bool shifted = false;
  for (int i = 0; i < model->layout.size; i++)
    shifted |= isdigit((unsigned char)model->symbols[i]) && model->symbols[i] != '1' + i;
  return parse_whole((Parser){.model = model, .numerals_are_symbols = shifted}, text, fact, error);
}
