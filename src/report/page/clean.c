#include "report/page/clean.h"

#include "formats/utf8.h"

#include <string.h>

static const char replacement[] = "\uFFFD";

/* Control characters would steer a terminal, and XML allows neither them nor these others. */
static bool is_printable(wchar_t code) {
  return code >= ' ' && (code < 0x7F || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF &&
         code <= 0x10FFFF;
}

static const char *next_character(const char *at, const char *end) {
  do
    at++;
  while (at < end && (*at & 0xC0) == 0x80);
  return at;
}

/* Adds the text from `at` up to `end`, whose characters have these codes. */
static void add_printable(Text *clean, const char *at, const char *end, const wchar_t *code) {
  const char *added = at;
  for (const char *next; at < end; at = next, code++) {
    next = next_character(at, end);
    if (is_printable(*code))
      continue;
    text_add_bytes(clean, added, (size_t)(at - added));
    text_add(clean, *code >= '\t' && *code <= '\r' ? " " : replacement);
    added = next;
  }
  text_add_bytes(clean, added, (size_t)(end - added));
}

const char *clean_line(Arena *arena, const char *string) {
  Text clean = {.arena = arena};
  for (const char *at = string, *end = at + strlen(at); at < end;) {
    Decoded decoded = decode_utf8(arena, at, (size_t)(end - at));
    add_printable(&clean, at, at + decoded.length, decoded.codes);
    at += decoded.length;
    if (at < end) {
      text_add(&clean, replacement);
      at = next_character(at, end);
    }
  }
  return text_string(&clean);
}
