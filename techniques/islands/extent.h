/* How many cells an island must and may have, given that it holds a patch. A size says so at once;
 * a total says so through the least and the most that so many digits can add up to. */
#pragma once

#include "islands/patch.h"

typedef enum Bound { BY_NOTHING, BY_SIZE, BY_DISTINCT, BY_TOTAL } Bound;

typedef struct Extent {
  int count; /* of the patch */
  int least, most;
  Bound least_by, most_by;
} Extent;

Extent extent_of(Lens *lens, const Patch *patch);

typedef enum End { LOW, HIGH } End;

/* The least or the greatest sum of some digits. Where they must differ, each takes the lowest (or
 * highest) digit that is not beyond its own and not yet used. */
typedef struct Tally {
  End end;
  bool distinct;
  Values used;
  int sum, count;

} Tally;

static inline Tally tally_start(const Lens *lens, End end) {
  return (Tally){.end = end, .distinct = heeds(lens, DISTINCT)};
}

/* Where the digits have run out any term will do, as there is no such filling. */
static inline void tally_add(Tally *tally, Values candidates) {
  bool low = tally->end == LOW;
  int digit = low ? least_value(candidates) : greatest_value(candidates);
  Values unused = (low ? -value_bit(digit) : 2 * value_bit(digit) - 2) & ~tally->used;
  if (tally->distinct && unused)
    digit = low ? least_value(unused) : greatest_value(unused);
  tally->used |= value_bit(digit);
  tally->sum += digit;

  tally->count++;
}

static inline Tally tally_patch(Lens *lens, const Patch *patch, End end) {
  Tally tally = tally_start(lens, end);
  for (int i = 0; i < patch->count; i++)
    tally_add(&tally, look(lens, patch->cells[i]));
  return tally;
}

/* The island's total, as far as its letters are known. */
Span look_total(Lens *lens);
/* Call look_total first. */
bool total_fits(const Lens *lens, int sum);
