/* hence_read: tells the format and passes the text to its reader. */
#include "core/error.h"
#include "formats/json.h"
#include "formats/link.h"

#include <string.h>

typedef struct Request {
  const char *text;
  size_t length;
  const HenceReadOptions *options;
} Request;

static cJSON *read_classic(const char *text, HenceError *error) {
  char rows[9][10] = {{0}};
  int count = 0;
  for (; *text; text++)
    if (strchr(".0123456789", *text) && count++ < 81)
      rows[(count - 1) / 9][(count - 1) % 9] = (char)(*text == '0' ? '.' : *text);
  if (count != 81) {
    fail(error, "found %d cells, but a classic has 81", count);
    return NULL;
  }
  cJSON *file = cJSON_CreateObject(), *givens = cJSON_AddArrayToObject(file, "givens");
  for (int row = 0; row < 9; row++)
    cJSON_AddItemToArray(givens, cJSON_CreateString(rows[row]));
  return file;
}

static void *read_puzzle(Arena *arena, const void *untyped, HenceError *error) {
  const Request *request = untyped;
  Text copy = {.arena = arena};
  text_add_bytes(&copy, request->text, request->length);
  const char *text = copy.bytes + strspn(copy.bytes, " \t\r\n");
  if (link_recognised(text))
    return link_read(arena, text, request->options, error);
  cJSON *file = *text == '{' ? json_parse(text, error) : read_classic(text, error);
  return file ? puzzle_from_file(arena, file, error) : NULL;
}

HencePuzzle *hence_read(const char *text, size_t length, const HenceReadOptions *options,
                        HenceError *error) {
  static const HenceReadOptions defaults;
  return arena_keep(read_puzzle, &(Request){text, length, options ? options : &defaults}, error);
}
