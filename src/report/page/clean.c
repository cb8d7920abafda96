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

/* ASCII, and the dashes, quotes and signs of U+2000 to U+2FFF. For such text, which is nearly all,
 * the command need not load libxml2. */
static bool is_plain(const unsigned char *at) {
  while ((*at >= ' ' && *at <= '~') || (*at == 0xE2 && at[1] >> 6 == 2 && at[2] >> 6 == 2))
    at += *at == 0xE2 ? 3 : 1;
  return !*at;
}

const char *clean_line(Arena *arena, const char *string) {
  if (is_plain((const unsigned char *)string))
    return string;
  Text clean = {.arena = arena};
  for (const char *at = string; *at;) {
    int length = (int)strnlen(at, LONGEST_SEQUENCE);
    int code = xmlGetUTF8Char((const xmlChar *)at, &length);
    xmlChar bytes[LONGEST_SEQUENCE];
    text_add_bytes(&clean, (const char *)bytes, (size_t)xmlCopyChar(0, bytes, printable(code)));
    at += code < 0 ? 1 : length;
  }
  return text_string(&clean);
}
