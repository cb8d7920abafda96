/* Reading a fact as the trace spells it, or as a person types it: with spaces, in either case, and
 * with the puzzle's own symbols and names for the colours. */
#include "core/error.h"
#include "core/fact.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Parser {
  Model *model;
  const char *at;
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

static Unknown find_unknown(const Model *model, UnknownKind kind, int subject) {
  for (Unknown unknown = 0; unknown < model->unknowns.count; unknown++)
    if (unknown_info(model, unknown)->kind == kind &&
        unknown_info(model, unknown)->subject == subject)
      return unknown;
  return NO_UNKNOWN;
}

static Unknown parse_sum(Parser *parser) {
  const Layout *layout = &parser->model->layout;
  int weights[MAX_SIZE * MAX_SIZE] = {0};
  do {
    int sign = accept(parser, "-") ? -1 : 1;
    Cell cell = parse_cell(layout, &parser->at);
    if (cell == NO_CELL || !layout->size)
      return NO_UNKNOWN;
    weights[cell] += sign;
  } while (accept(parser, ","));

  Term terms[MAX_SIZE * MAX_SIZE];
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
  const char *values = parser->at + strcspn(parser->at, "=>");
  bool is_word = *values && isalpha((unsigned char)values[1]) && isalpha((unsigned char)values[2]);
  return parse_subject(parser,
                       !is_word && parser->model->layout.size ? UNKNOWN_DIGIT : UNKNOWN_SHADE);
}

static Values parse_numbers(Parser *parser, const UnknownInfo *info) {
  const char *symbols = parser->model->symbols;
  if (info->kind == UNKNOWN_DIGIT && isalpha((unsigned char)*parser->at)) {
    const char *symbol = strchr(symbols, *parser->at);
    symbol = symbol ? symbol : strchr(symbols, toupper((unsigned char)*parser->at));
    parser->at++;
    return symbol ? value_bit((int)(symbol - symbols) + 1) : 0;
  }
  Span span;
  if (!accept_number(parser, &span.least))
    return 0;
  span.most = span.least;
  if (accept(parser, "..") && !accept_number(parser, &span.most))
    return 0;
  return info->kind == UNKNOWN_SUM ? sum_values(info, span) : value_range(span.least, span.most);
}

static Values parse_name(Parser *parser, const UnknownInfo *info) {
  const ColourWords *words = &parser->model->words;
  if (info->kind == UNKNOWN_SHADE) {
    if (accept(parser, colour_names[0]) || accept(parser, words->unshaded))
      return UNSHADED;
    return accept(parser, colour_names[1]) || accept(parser, words->shaded) ? SHADED : 0;
  }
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
  } while (accept(parser, ","));
  return !*parser->at;
}

bool parse_fact(Model *model, const char *text, Fact *fact, HenceError *error) {
  Text packed = {.arena = model->arena};
  for (const char *letter = text; *letter; letter++)
    if (!isspace((unsigned char)*letter))
      text_add_char(&packed, *letter);
  Parser parser = {model, text_string(&packed)};

  fact->unknown = parse_unknown(&parser);
  if (fact->unknown == NO_UNKNOWN)
    return fail(error, "\"%.80s\" is not about a cell, colour, letter or mask of this puzzle",
                text);
  bool denied = accept(&parser, "!=") || accept(&parser, "<>");
  if (!denied && !accept(&parser, "="))
    return fail(error, "\"%.80s\" needs = or != and a value, as in r4c5=7", text);
  const UnknownInfo *info = unknown_info(model, fact->unknown);
  if (!parse_values(&parser, info, &fact->values))
    return fail(error, "\"%.80s\" has a value that this puzzle does not use there", text);
  if (denied)
    fact->values ^= info->all;
  return true;
}
