/* Hence: solves sudokus and shading puzzles by logic, and explains every step.
 *
 * The library never prints or exits and has no mutable globals: any number of threads may work at
 * once, also on one puzzle. A call that fails returns NULL or false and fills in its HenceError.
 * Text is UTF-8. Strings returned as `char *` belong to the caller, who passes them to free(). */
#ifndef HENCE_H
#define HENCE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#define HENCE_VERSION "0.1.0"

typedef struct HenceError {
  char message[1024];
} HenceError;

/* The one of the names that a misspelt name most likely means, or NULL. */
const char *hence_nearest(const char *typed, const char *const *names, int count);

/* ---- Puzzles ---- */

typedef struct HencePuzzle HencePuzzle;

typedef struct HenceReadOptions {
  const char *rule_set; /* what the marks of a link mean, such as "cave-sudoku" */
} HenceReadOptions;

/* Reads one puzzle in any supported format. `options` may be NULL. */
HencePuzzle *hence_read(const char *text, size_t length, const HenceReadOptions *options,
                        HenceError *error);
/* Fails for a puzzle that is marked incomplete: it can be printed, but not solved. */
bool hence_puzzle_complete(const HencePuzzle *puzzle, HenceError *error);
char *hence_puzzle_json(const HencePuzzle *puzzle, HenceError *error);
void hence_puzzle_free(HencePuzzle *puzzle);

/* ---- Solving ---- */

typedef struct HenceWalkthrough HenceWalkthrough;

typedef enum HenceStatus { HENCE_SOLVED, HENCE_STUCK, HENCE_AMBIGUOUS, HENCE_BROKEN } HenceStatus;

typedef enum HenceMarks {
  HENCE_MARKS_BY_FORM,  /* complete in a grid that has no blank cell; otherwise notes */
  HENCE_MARKS_COMPLETE, /* a cell's marks are all the digits that it can still hold */
  HENCE_MARKS_NOTES,    /* they only note some of them, and rule nothing out */
} HenceMarks;

/* All zeros gives the defaults. */
typedef struct HenceOptions {
  const char *only;      /* technique or family names, separated by commas */
  const char *without;   /* likewise */
  double max_difficulty; /* no step above this */
  bool no_uniqueness;    /* leave out arguments that rely on there being one solution */
  int budget;            /* a multiple of the usual amount of work */
  const char *state;     /* the text of a position to go on from */
  HenceMarks marks;      /* what its pencil marks mean */
} HenceOptions;

/* The puzzle must outlive the walkthrough. `options` may be NULL. */
HenceWalkthrough *hence_solve(const HencePuzzle *puzzle, const HenceOptions *options,
                              HenceError *error);
HenceStatus hence_status(const HenceWalkthrough *walkthrough);
void hence_walkthrough_free(HenceWalkthrough *walkthrough);

/* The strings live as long as the walkthrough. */
typedef struct HenceStep {
  const char *technique;
  const char *text;
  double difficulty;
} HenceStep;

int hence_step_count(const HenceWalkthrough *walkthrough);
HenceStep hence_step(const HenceWalkthrough *walkthrough, int index);

/* The trace: every step with its rules, premises and conclusions. */
char *hence_trace_json(const HenceWalkthrough *walkthrough, HenceError *error);

/* ---- Hints, reasons and verdicts ---- */

typedef struct HenceAnswer HenceAnswer;

/* The mistakes in the position options->state or, if there are none, the next move. Level 1 says
 * where to look, 2 names the technique, and 3 gives the whole argument. */
HenceAnswer *hence_hint(const HencePuzzle *puzzle, const HenceOptions *options, int level,
                        HenceError *error);
/* Just the steps that lead to a fact, such as "r4c5=7", or to its denial. */
HenceAnswer *hence_why(const HencePuzzle *puzzle, const char *fact, const HenceOptions *options,
                       HenceError *error);

typedef enum HenceVerdict {
  HENCE_VERDICT_UNDECIDED,
  HENCE_VERDICT_UNIQUE,
  HENCE_VERDICT_AMBIGUOUS,
  HENCE_VERDICT_BROKEN,
} HenceVerdict;

typedef struct HenceCheckOptions {
  int budget;           /* a multiple of the usual amount of work */
  bool redundant;       /* also find the clues that a unique puzzle can do without */
  const char *solution; /* the text of a proposed solution, to check instead of the puzzle */
} HenceCheckOptions;

/* How many solutions the puzzle has, and why. `options` may be NULL. */
HenceAnswer *hence_check(const HencePuzzle *puzzle, const HenceCheckOptions *options,
                         HenceError *error);

/* False for a position with a mistake or with no next move, a fact that logic does not settle, a
 * puzzle that is not unique, and a proposed solution that is none. */
bool hence_answer_is_good(const HenceAnswer *answer);
/* On the puzzle, as far as the answer had to find it out. */
HenceVerdict hence_answer_verdict(const HenceAnswer *answer);
char *hence_answer_json(const HenceAnswer *answer, HenceError *error);
/* The puzzle must outlive the answer. */
void hence_answer_free(HenceAnswer *answer);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
