/* An argument about an island is written once, as a function that reads the grid through a lens.
 *
 * A finder runs it on the grid, and its claims become conclusions. To explain a step, the lens
 * notes what the argument read and runs it again and again with some of that blurred. What cannot
 * be blurred without losing the conclusions is the step's premises. */
#pragma once

#include "islands/survey.h"

enum { MOST_CONCLUSIONS = 60 };

typedef struct Lens Lens;
typedef struct Trial Trial;
typedef void Argument(Lens *lens);

struct Lens {
  const Model *model;
  const Values *values;
  const Survey *survey;
  const Island *island; /* NULL for an argument about stray land */
  Values colour;
  unsigned heeded;     /* a bit for each Helper that may be used */
  const void *context; /* the argument's own */
  int variant;         /* the technique's */
  int difficulty;      /* an argument may raise it */
  bool refuted;
  bool noting;
  bool rests_on_sea; /* after a proof: some cell of sea is among its premises */
  Scan *scan;        /* while finding */
  Trial *trial;      /* while explaining */
};

void lens_note(Lens *lens, Unknown unknown);

static inline Values look(Lens *lens, Unknown unknown) {
  if (lens->noting)
    lens_note(lens, unknown);
  return lens->values[unknown];
}

static inline Values look_colour(Lens *lens, Cell cell) {
  return look(lens, shade_of(lens->model, cell));
}

static inline bool heeds(const Lens *lens, Helper helper) {
  return lens->heeded >> helper & 1;
}

/* In how many ways land can touch a cell and so be in its group; see cell_beside. */
static inline int touching_ways(const Lens *lens) {
  return heeds(lens, CORNERS) ? SIDES_AND_CORNERS : SIDES;
}

/* Whether the survey gives the cell to another clue. Look at its colour before relying on that. */
static inline bool is_foreign(const Lens *lens, Cell cell) {
  Cell holder = lens->survey->holder[cell];
  return holder != NO_CELL && holder != lens->island->cell;
}

/* Counts what the argument has done, in the units of Scan.work. */
static inline void add_work(Lens *lens, int work) {
  if (lens->scan)
    lens->scan->work += work;
}

void claim(Lens *lens, Unknown unknown, Values values);

static inline void claim_land(Lens *lens, Cell cell) {
  claim(lens, shade_of(lens->model, cell), lens->colour);
}

static inline void claim_sea(Lens *lens, Cell cell) {
  claim(lens, shade_of(lens->model, cell), other_colour(lens->colour));
}

/* The same as a finding of its own, for a claim that has its own reason. */
static inline void claim_sea_alone(Lens *lens, Cell cell) {
  claim_sea(lens, cell);
  if (lens->scan)
    offer(lens->scan, lens->difficulty, NO_NOTES);
}

/* Whether a finding has as many conclusions as a step can have and still be read. */
static inline bool is_full(const Lens *lens) {
  return lens->scan && lens->scan->pending.count >= MOST_CONCLUSIONS;
}

/* Whether a claim about the cell's colour would be of use, for arguments that are slow to try. */
bool is_wanted(const Lens *lens, Cell cell);

/* For a finder. `island` may be NULL. */
Lens lens_for(Scan *scan, const Survey *survey, const Island *island);
/* Runs the argument and offers what it claims, or a contradiction if it is refuted. */
void offer_argument(Lens *lens, Argument *argument, const int *notes, int note_count);
/* The whole finder of a technique that is over islands. */
void argue_island(Scan *scan, Argument *argument);

/* For `explain`: it shows the whole grid. */
Lens lens_to_explain(const Why *why, const Survey *survey, const Island *island,
                     const void *context);
/* Cites the rules and gives the premises with which the argument claims why->conclusions, or is
 * refuted. Returns a lens that shows those premises alone, good until the next call. */
Lens *prove_argument(Why *why, Lens lens, Argument *argument);
/* The same for a technique that is over islands, with the finding's notes as the context. */
Lens *prove_island(Why *why, Argument *argument);
/* The same for an island that the words do not speak of. It gives as few premises as it can. */
void prove_in_brief(Why *why, Lens lens, Argument *argument);
