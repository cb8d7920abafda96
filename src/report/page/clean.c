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

const char *clean_line(Arena *arena, const char *string) {
  Text clean = {.arena = arena};
  for (const char *at = string; *at;) {
    Decoded decoded = decode_utf8(arena, at, strlen(at));
    const char *end = at + decoded.length;
    for (const wchar_t *code = decoded.codes; at < end; code++) {
      const char *start = at;
      at = next_character(at, end);
      if (is_printable(*code))
        text_add_bytes(&clean, start, (size_t)(at - start));
      else
        text_add(&clean, *code >= '\t' && *code <= '\r' ? " " : replacement);
    }
    if (*at) {
      text_add(&clean, replacement);
      at = next_character(at, at + strlen(at));
    }
  }
  return text_string(&clean);
}
