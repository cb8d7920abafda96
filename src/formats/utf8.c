#include "formats/utf8.h"

#include <iconv.h>
#include <stdint.h>

Decoded decode_utf8(Arena *arena, const char *text, size_t length) {
  size_t left = length, room = sizeof(wchar_t) * length;
  wchar_t *codes = arena_take(arena, room);
  iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");
  if ((intptr_t)decoder == -1)
    arena_exhausted(arena);
  char *in = (char *)text, *out = (char *)codes;
  iconv(decoder, &in, &left, &out, &room);
  iconv_close(decoder);
  return (Decoded){codes, length - left};
}
