#include "formats/link.h"

#include "core/error.h"

#include <string.h>

bool link_recognised(const char *text) {
  return strstr(text, "f-puzzles.com") && *text != '{';
}

Puzzle *link_read(Arena *arena, const char *text, const HenceReadOptions *options,
                  HenceError *error) {
  (void)arena, (void)text, (void)options;
  fail(error, "links are not read yet");
  return NULL;
}

bool provenance_allows(const Puzzle *puzzle, HenceStatus status, const Values *values,
                       HenceError *error) {
  (void)status, (void)values, (void)error;
  return !puzzle->provenance;
}
