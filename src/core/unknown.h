/* Everything to be found is an unknown with a small set of values; a fact narrows one of them. */
#pragma once

#include "core/layout.h"
#include "core/values.h"

/* An index into the model's unknowns. A cell's digit has the number of the cell. */
typedef int Unknown;

enum { NO_UNKNOWN = -1 };

typedef enum UnknownKind {
  UNKNOWN_DIGIT,
  UNKNOWN_SHADE,
  UNKNOWN_LETTER,
  UNKNOWN_MASK,
  UNKNOWN_SUM,
  UNKNOWN_OWNER,
} UnknownKind;

typedef struct Term {
  Cell cell;
  int weight;
} Term;

typedef struct Span {
  int least, most;
} Span;

typedef struct UnknownInfo {
  UnknownKind kind;
  int subject; /* the cell; for a letter its character, for a mask its digit */
  Values all;

  /* A sum. Value v stands for the total base + v. If `span` is too wide for 64 values, the first
   * and the last stand for all totals beyond them too. */
  const Term *terms;
  int term_count;
  int base;
  Span span;
  /* Optional: one value that means something to a reader, as 0 does for a void less an expanse, and
   * the words for having it and for not having it. It is worth assuming. */
  Values hinge;
  const char *if_so, *if_not;

  /* An owner. Value v stands for the clue at owners[v], and 0 for any other clue or none. */
  const Cell *owners;
} UnknownInfo;

/* The unknown is one of these values. */
typedef struct Fact {
  Unknown unknown;
  Values values;
} Fact;

typedef LIST(Fact) FactList;

/* The values of a sum unknown that stand for some total in the span. */
Values sum_values(const UnknownInfo *sum, Span totals);
/* The least and greatest total that these values, at least one, stand for. */
Span sum_span(const UnknownInfo *sum, Values values);
/* Takes the first run of consecutive values out of `*values`, as the numbers that they stand for.
 */
Span take_run(const UnknownInfo *info, Values *values);

/* Takes out of `*numbers` the first that are said in one breath: three or more in a row, or else
 * one. */
Span take_stretch(Values *numbers);
