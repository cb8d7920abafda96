/* The many ways in which setters say one thing. */
#pragma once

#include "formats/links/wording.h"

/* Turns a lower-case word into the one that stands for its synonyms and inflections, and returns
 * it. Filler becomes empty, and a word that is not listed stays as it is. */
const char *lexicon_lookup(char word[LONGEST_WORD + 1]);
