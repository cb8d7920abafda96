/* Facts, positions and proposed solutions. A fact that is read must read again as it is printed. */
#include "core/fact.h"
#include "formats/position.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Between them, these have every kind of unknown, and a grid without digits. */
static const char *const puzzles[] = {
    "1.....2..3.....4",
    "{\"size\": 4, \"rules\": [{\"type\": \"nurikabe\"}, {\"type\": \"masks\"},"
    " {\"type\": \"island\", \"cell\": \"r1c1\", \"sum\": \"AB\"},"
    " {\"type\": \"cage\", \"cells\": [\"r4c3\", \"r4c4\"], \"sum\": 4}]}",
    "https://puzz.link/p?nurikabe/3/3/2m2"};

typedef struct Trial {
  const Puzzle *puzzle;
  const char *text;
  PositionForm form;
} Trial;

static void *try_position(Arena *arena, const void *untyped, HenceError *error) {
  const Trial *trial = untyped;
  Model *model = puzzle_model(arena, trial->puzzle);
  Position position;
  if (!parse_position(model, trial->text, trial->form, &position, error))
    return NULL;
  for (int i = 0; i < position.facts.count; i++) {
    Fact fact = position.facts.items[i], again;
    Text printed = {.arena = arena};
    text_add_fact(&printed, model, fact);
    if (!parse_fact(model, text_string(&printed), &again, error) || again.unknown != fact.unknown)
      abort();
  }
  return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  char *text = strndup((const char *)bytes, length);
  for (int i = 0; text && i < COUNT(puzzles); i++) {
    HenceError error;
    HencePuzzle *puzzle = hence_read(puzzles[i], strlen(puzzles[i]), NULL, &error);
    if (!puzzle)
      abort();
    PositionForm form = {(HenceMarks)(length % 3), length % 2};
    arena_borrow(try_position, &(Trial){puzzle, text, form}, &error);
    hence_puzzle_free(puzzle);
  }
  free(text);
  return 0;
}
