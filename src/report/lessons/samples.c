#include "report/lessons/samples.h"

#include "hence.h"

#include <string.h>

typedef struct Embedded {
  const char *folder;
  const unsigned char *bytes;
} Embedded;

static const Embedded embedded[] = {
#include "puzzles.inc"
    {NULL, NULL}};

/* Enough to show a word search, whatever word lists the machine has. */
static const char word_list[] = "atoll\ndetonate\ndragon\ngondola\n";
static const HenceWords lesson_words = {word_list, sizeof word_list - 1, NULL, NULL};

static void insert_by_rules(Arena *arena, SampleList *samples, Sample sample) {
  PUSH(arena, *samples, sample);
  Sample *at = samples->items + samples->count - 1;
  for (; at > samples->items && at[-1].puzzle->rule_count > sample.puzzle->rule_count; at--)
    at[0] = at[-1];
  *at = sample;
}

SampleList samples_read(Arena *arena) {
  SampleList samples = {0};
  for (const Embedded *file = embedded; file->folder; file++) {
    const char *text = (const char *)file->bytes;
    HencePuzzle *puzzle = hence_read(text, strlen(text), NULL, &(HenceError){""});
    if (!puzzle)
      continue;
    hence_use_words(puzzle, &lesson_words);
    insert_by_rules(arena, &samples,
                    (Sample){file->folder, puzzle, puzzle_model(arena, puzzle), NULL});
  }
  return samples;
}

const HenceWalkthrough *sample_solved(Sample *sample) {
  if (!sample->walkthrough)
    sample->walkthrough = hence_solve(sample->puzzle, NULL, &(HenceError){""});
  bool solved = sample->walkthrough && sample->walkthrough->status == HENCE_SOLVED;
  return solved ? sample->walkthrough : NULL;
}

void samples_free(SampleList samples) {
  for (int i = 0; i < samples.count; i++) {
    hence_walkthrough_free(samples.items[i].walkthrough);
    hence_puzzle_free(samples.items[i].puzzle);
  }
}
