/* Cludoku: the words that run through a grid of letters. */
#ifndef HENCE_WORDS_H
#define HENCE_WORDS_H

#include "hence.h"

#pragma GCC visibility push(default)

/* Scores each word, given in capitals, against the clue: higher is better, and 0 means that nothing
 * links them. Returns false if it cannot rank. It is called on the thread that solves. */
typedef bool HenceRanker(void *context, const char *clue, const char *const *words, int count,
                         double *scores);

typedef struct HenceWords {
  const char *list; /* one word a line, in either case */
  size_t length;
  HenceRanker *rank; /* or NULL, to leave candidates in the order of the alphabet */
  void *context;
} HenceWords;

/* Whether it has a word clue whose answer is not given. */
bool hence_needs_words(const HencePuzzle *puzzle);
/* Says where to look for answers, before the puzzle is solved. `words` must outlive the puzzle. */
void hence_use_words(HencePuzzle *puzzle, const HenceWords *words);

/* For a setter, one line each: an answer with no path, a zigzag answer that also runs straight, an
 * answer with several paths of its kind. The text is empty if all is well, or if the puzzle has no
 * one grid to judge them in, with or without its answers. */
char *hence_word_warnings(const HencePuzzle *puzzle, HenceError *error);
/* Every word of the list with at least so many letters that runs through the puzzle's one solution,
 * a line each: the word, "straight" or "zigzag", its row code and its cells, parted by tabs. */
char *hence_grid_words(const HencePuzzle *puzzle, const HenceWords *words, int least_letters,
                       HenceError *error);

#pragma GCC visibility pop
#endif
