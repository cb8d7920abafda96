#include "formats/links/wording.h"

#include "formats/links/lexicon.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Splitter {
  SentenceList sentences;
  const char *start; /* of the sentence */
  Text words;
  bool aside, example;
  bool bracketed; /* the aside or example ends at a closing bracket */
  Text outer;     /* the words of the sentence that such an aside interrupts */
} Splitter;

static bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         isdigit((unsigned char)letter);
}

static void keep_words(Splitter *splitter, const char *end) {
  Arena *arena = splitter->words.arena;
  if (splitter->words.length) {
    const char *start = splitter->start + strspn(splitter->start, " \t\r\n-*(),");
    Text original = {.arena = arena};
    text_add_bytes(&original, start, end > start ? (size_t)(end - start) : 0);
    text_add_char(&splitter->words, ' ');
    PUSH(arena, splitter->sentences,
         (Sentence){text_string(&original), text_string(&splitter->words), splitter->aside});
  }
  splitter->words = (Text){.arena = arena};
}

static void close_bracket(Splitter *splitter, const char *at) {
  if (splitter->outer.length) {
    keep_words(splitter, at + (*at == ')'));
    splitter->words = splitter->outer;
    splitter->outer.length = 0;
  }
  splitter->aside = splitter->aside && !splitter->words.length;
  splitter->example = splitter->bracketed = false;
}

static void end_sentence(Splitter *splitter, const char *end) {
  if (splitter->outer.length)
    close_bracket(splitter, end);
  keep_words(splitter, end);
  *splitter = (Splitter){splitter->sentences, .start = end + (*end != 0), .words = splitter->words};
}

static bool ends_with(const Text *text, const char *ending) {
  size_t length = strlen(ending);
  return text->length >= length && !strcmp(text->bytes + text->length - length, ending);
}

static void add_word(Splitter *splitter, const char *word) {
  Text *words = &splitter->words;
  if (!*word || splitter->example)
    return;
  /* "May" allows, but "no digit may" and "may not" forbid. */
  if (!strcmp(word, "may") && (ends_with(words, " not digit") || ends_with(words, " not 2 digit")))
    return;
  if (!strcmp(word, "not") && ends_with(words, " may"))
    words->length -= strlen(" may");
  text_add_char(words, ' ');
  text_add(words, word);
}

static size_t apostrophe_length(const char *at) {
  return *at == '\'' ? 1 : strncmp(at, "\u2019", 3) ? 0 : 3;
}

static const char *read_word(const char *at, char word[LONGEST_WORD + 1]) {
  int length = 0;
  for (; is_letter(*at); at += 1 + apostrophe_length(at + 1))
    if (length < LONGEST_WORD)
      word[length++] = (char)(*at | ('a' - 'A'));
  word[length] = 0;
  return at;
}

static size_t opener_length(const char *at, const char *const *openers) {
  for (; *openers; openers++) {
    size_t length = strlen(*openers);
    if (!strncasecmp(at, *openers, length) && !is_letter(at[length]))
      return length;
  }
  return 0;
}

/* Starts an aside or an example if one opens here, and returns the length of its opening. */
static size_t open_digression(Splitter *splitter, const char *at, bool bracketed) {
  static const char *const asides[] = {"i.e", "i. e", "ie", "in other words", "that is,", NULL};
  static const char *const examples[] = {"e.g",          "e. g",    "eg",      "for example",
                                         "for instance", "such as", "example", NULL};
  size_t aside = opener_length(at, asides), example = opener_length(at, examples);
  if (splitter->example || !(aside || example))
    return 0;
  if (aside && bracketed && !splitter->aside) {
    splitter->outer = splitter->words;
    splitter->words = (Text){.arena = splitter->words.arena};
  } else if (aside) {
    keep_words(splitter, at);
  }
  splitter->aside |= aside > 0;
  splitter->example = example > 0;
  splitter->bracketed |= bracketed;
  return aside + example + (at[aside + example] == '.');
}

/* "3)" or "3." before anything else only numbers the rule. */
static bool is_numbering(const Splitter *splitter, const char *word, const char *after) {
  return !splitter->words.length && isdigit((unsigned char)*word) &&
         (*after == ')' || *after == '.');
}

/* Not the dot in an address or a number, nor the end of a line that was merely wrapped. */
static bool is_break(const char *at) {
  bool runs_on = at[1] >= 'a' && at[1] <= 'z';
  if (*at == '\n')
    return !runs_on;
  return *at == ';' || (strchr(".!?", *at) && !runs_on && !isdigit((unsigned char)at[1]) &&
                        !(at[1] == ')' && *at != '.'));
}

static void take_sign(Splitter *splitter, const char *at) {
  if (is_break(at))
    end_sentence(splitter, at);
  else if (*at == ')' && splitter->bracketed)
    close_bracket(splitter, at);
  else if (*at == ',' || *at == '(' || !strncmp(at, " - ", 3))
    add_word(splitter, "and");
}

SentenceList sentences_of(Arena *arena, const char *prose) {
  static const char *const empty_phrases[] = {
      "equal to",  "as well",     "note that", "for clarity", "lie on",   "lies on", "lying on",
      "lie along", "lying along", "lie in",    "lies in",     "lying in", NULL};
  Splitter splitter = {.start = prose, .words = {.arena = arena}};
  const char *at = prose;
  while (*at) {
    if (!is_letter(*at)) {
      take_sign(&splitter, at++);
      continue;
    }
    size_t opening = opener_length(at, empty_phrases);
    opening = opening ? opening : open_digression(&splitter, at, at > prose && at[-1] == '(');
    char word[LONGEST_WORD + 1] = "";
    at = opening ? at + opening : read_word(at, word);
    if (!opening && !is_numbering(&splitter, word, at))
      add_word(&splitter, lexicon_lookup(word));
  }
  end_sentence(&splitter, at);
  return splitter.sentences;
}

static const char *find_phrase(const char *words, const char *phrase, size_t length) {
  char spaced[2 * LONGEST_WORD] = " ";
  for (size_t i = 0; i < length; i++)
    spaced[i + 1] = (char)(phrase[i] == '_' ? ' ' : phrase[i]);
  spaced[length + 1] = ' ';
  return strstr(words, spaced);
}

bool words_match(const char *words, const char *pattern) {
  for (const char *at = pattern; *at; at += *at == ' ') {
    bool banned = *at == '!', found = false;
    at += banned;
    do {
      at += *at == '|';
      size_t length = strcspn(at, "| ");
      found = found || find_phrase(words, at, length);
      at += length;
    } while (*at == '|');
    if (found == banned)
      return false;
  }
  return true;
}

bool words_next(const char **words, char word[LONGEST_WORD + 1]) {
  *words = read_word(*words + strspn(*words, " "), word);
  return *word;
}

int number_after(const char *words, const char *word, int except) {
  const char *rest = *word ? find_phrase(words, word, strlen(word)) : words;
  for (char next[LONGEST_WORD + 1]; rest && words_next(&rest, next);) {
    char *end;
    long number = strtol(next, &end, 10);
    if (!*end && number != except && number < 1000)
      return (int)number;
  }
  return 0;
}
