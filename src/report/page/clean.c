#include "report/page/clean.h"

#include <libxml/parserInternals.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, LONGEST_SEQUENCE = 4 };

static int printable(int code) {
  if (code >= '\t' && code <= '\r')
    return ' ';
  bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
  return control || !xmlIsCharQ(code) ? REPLACEMENT : code;
}

const char *clean_line(Arena *arena, const char *string) {
  const char *at = string;
  while (*at >= ' ' && *at <= '~')
    at++;
  if (!*at)
    return string;
  Text clean = {.arena = arena};
  for (at = string; *at;) {
    int length = (int)strnlen(at, LONGEST_SEQUENCE);
    int code = xmlGetUTF8Char((const xmlChar *)at, &length);
    xmlChar bytes[LONGEST_SEQUENCE];
    text_add_bytes(&clean, (const char *)bytes, (size_t)xmlCopyChar(0, bytes, printable(code)));
    at += code < 0 ? 1 : length;
  }
  return text_string(&clean);
}
