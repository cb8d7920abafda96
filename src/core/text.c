#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text and returns where the new bytes go. */
static char *extend(Text *text, size_t length) {
  if (text->length + length >= text->room) {
    text->room = 2 * (text->length + length) + 64;
    char *bytes = arena_take(text->arena, text->room);
    text->bytes = memcpy(bytes, text_string(text), text->length);
  }
  text->length += length;
  text->bytes[text->length] = '\0';
  return text->bytes + text->length - length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
  memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *string) {
  text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char letter) {
  *extend(text, 1) = letter;
}

/* Pictures are mostly numbers, and printf is several times as slow. */
void text_add_number(Text *text, int number) {
  char figures[12], *first = figures + sizeof figures;
  unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
  do
    *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0)
    *--first = '-';
  text_add_bytes(text, first, (size_t)(figures + sizeof figures - first));
}

void text_printf(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  va_start(arguments, format);
  vsnprintf(extend(text, length), length + 1, format, arguments);
  va_end(arguments);
}

void text_add_separator(Text *text, int index, int count, const char *last) {
  if (index == 0)
    return;
  if (index < count - 1) {
    text_add(text, ", ");
    return;
  }
  text_add_char(text, ' ');
  text_add(text, last);
  text_add_char(text, ' ');
}

char *text_release(const Text *text) {
  char *copy = malloc(text->length + 1);
  if (!copy)
    arena_exhausted(text->arena);
  return memcpy(copy, text_string(text), text->length + 1);
}
