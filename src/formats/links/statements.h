/* What the setter's prose says, as far as it is understood. */
#pragma once

#include "formats/links/paint.h"
#include "formats/links/topics.h"
#include "formats/links/wording.h"

typedef struct Statement {
  Topic topic;
  const char *words;    /* of its clause */
  const char *original; /* its sentence */
  Colours colours;      /* of the drawings that it is about; none if it does not say */
  int number;           /* a whisper's least difference and the like; 0 if it gives none */
  int strange;          /* how many words of the clause have no place in it */
  bool superseded;      /* it gives no colour, as a heading, and another on its topic does */
  bool spelt_out;       /* it does more than name the rule */
} Statement;

typedef struct Statements {
  LIST(Statement) all;
  SentenceList unclear; /* they may add to the rules */
} Statements;

/* `size` is that of the grid. */
Statements statements_of(Arena *arena, const char *prose, int size);

/* The fullest statement on the topic, or NULL. */
const Statement *statement_on(const Statements *statements, Topic topic);
/* Whether a sentence that is not understood matches the pattern; if so, the first. */
const Sentence *unclear_sentence(const Statements *statements, const char *pattern);
/* Whether the prose leaves the meaning of all drawings to custom. */
bool statements_name_no_clue(const Statements *statements);
