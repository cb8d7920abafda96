/* The setter's prose, cut into sentences and boiled down to the words that carry meaning. */
#pragma once

#include "core/text.h"

typedef struct Sentence {
  const char *original;
  /* Lower case, one word for all its synonyms, no filler, and a space on both sides of each word:
   * "Cells on a grey line can't repeat" is " digit grey line not repeat ". */
  const char *words;
  bool aside; /* it only restates what came before, after "i.e." */
} Sentence;

typedef LIST(Sentence) SentenceList;

/* Examples are left out. */
SentenceList sentences_of(Arena *arena, const char *prose);

/* A pattern lists terms that must all be there, in any order. "a|b" is either, "a_b" is one right
 * after the other, and "!a" must not be there. */
bool words_match(const char *words, const char *pattern);
/* The first number after the word that is not `except`; 0 if there is none. */
int number_after(const char *words, const char *word, int except);

enum { LONGEST_WORD = 31 };

/* Copies the next word and moves past it. False at the end. */
bool words_next(const char **words, char word[LONGEST_WORD + 1]);
