#include "formats/links/short_notation.h"

#include <string.h>

#define SPACE " \t\r\n"

static const char *const long_keys[][2] = {
    {"ce", "cells"},     {"re", "regions"},    {"ca", "cages"},       {"l", "lines"},
    {"a", "arrows"},     {"o", "overlays"},    {"u", "underlays"},    {"v", "value"},
    {"c", "color"},      {"ct", "center"},     {"c1", "borderColor"}, {"c2", "backgroundColor"},
    {"w", "width"},      {"h", "height"},      {"r", "rounded"},      {"te", "text"},
    {"th", "thickness"}, {"hl", "headLength"}, {"wp", "wayPoints"},   {"cs", "cellSize"},
    {"t", "title"},      {"vd", "videos"},     {"d2", "d"},           {"d", "duration"},
    {"fs", "fontSize"},
};

static bool spells(const char *word, size_t length, const char *name) {
  return strlen(name) == length && !strncmp(word, name, length);
}

static const char *copy_string(Text *json, const char *at) {
  char quote = *at++;
  text_add_char(json, '"');
  for (; *at && *at != quote; at++) {
    if (at[0] == '\\' && at[1] == '\'')
      at++;
    else if (at[0] == '\\' && at[1])
      text_add_char(json, *at++);
    else if (*at == '"')
      text_add_char(json, '\\');
    text_add_char(json, *at);
  }
  if (!*at)
    return at;
  text_add_char(json, '"');
  return at + 1;
}

static void add_key(Text *json, const char *word, size_t length) {
  for (int i = 0; i < COUNT(long_keys); i++)
    if (spells(word, length, long_keys[i][0])) {
      text_printf(json, "\"%s\"", long_keys[i][1]);
      return;
    }
  text_printf(json, "\"%.*s\"", (int)length, word);
}

static void add_value(Text *json, const char *word, size_t length, bool after_colon) {
  if (spells(word, length, "t") || spells(word, length, "f"))
    text_add(json, *word == 't' ? "true" : "false");
  else if (spells(word, length, "#0") || spells(word, length, "#F"))
    text_add(json, word[1] == '0' ? "\"#000000\"" : "\"#FFFFFF\"");
  else if (after_colon && length == 6 && strspn(word, "0123456789abcdefABCDEF") == 6)
    text_printf(json, "\"#%.6s\"", word);
  else
    text_add_bytes(json, word, length);
}

static const char *copy_word(Text *json, const char *word, char before) {
  size_t length = strcspn(word, "{}[],:'\"" SPACE);
  const char *end = word + length;
  if (end[strspn(end, SPACE)] == ':')
    add_key(json, word, length);
  else
    add_value(json, word, length, before == ':');
  return end;
}

/* "[,,]" is a list of three empty objects. */
static bool is_empty_slot(char before, char next) {
  return (before == '[' && next == ',') || (before == ',' && (next == ',' || next == ']'));
}

const char *short_notation_as_json(Arena *arena, const char *text) {
  Text json = {.arena = arena};
  char before = 0;
  for (const char *at = text + strspn(text, SPACE); *at; at += strspn(at, SPACE)) {
    char next = *at;
    if (is_empty_slot(before, next))
      text_add(&json, "{}");
    if (next == '\'' || next == '"')
      at = copy_string(&json, at);
    else if (strchr("{}[],:", next))
      text_add_char(&json, *at++);
    else
      at = copy_word(&json, at, before);
    before = next;
  }
  return text_string(&json);
}
