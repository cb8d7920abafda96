/* Decoding UTF-8, whatever the locale. */
#pragma once

#include "core/arena.h"

#include <wchar.h>

typedef struct Decoded {
  const wchar_t *codes;
  size_t length; /* of the bytes that they took: all, or those before the first that is not UTF-8 */
} Decoded;

Decoded decode_utf8(Arena *arena, const char *text, size_t length);
