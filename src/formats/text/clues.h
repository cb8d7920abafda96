/* The clues of a Cludoku as they are printed: "1 The likeliest culprit (Z:5,7)". */
#pragma once

#include "core/error.h"
#include "formats/text/lines.h"

#include <cjson/cJSON.h>

typedef struct TextClue {
  const char *words;
  bool straight;
  LIST(int) lengths;
} TextClue;

typedef LIST(TextClue) ClueList;

bool line_starts_clue(const TextLine *line);
bool line_ends_clue(const TextLine *line);
/* It has the ending of a clue somewhere in it. */
bool line_holds_clue(const TextLine *line);
/* The index of the last line of the clue that starts on this one, or -1 if none does. */
int clue_last_line(Lines *lines, int index);

bool clue_read(Lines *lines, int first, int last, ClueList *clues, HenceError *error);
void clues_add_rules(cJSON *file, ClueList clues);
