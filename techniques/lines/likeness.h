/* Cells that are known to be equal, by a rule or by an earlier step, and what they see together. */
#pragma once

#include "lines/narrowing.h"

typedef struct Likeness {
  CellSet alike[MAX_DIGIT_CELLS]; /* by cell: those equal to it, with itself */
  CellSet apart[MAX_DIGIT_CELLS]; /* by cell: those of which it, or its equal, sees an equal */
  bool any;                       /* whether any two cells are equal */
  CellSet basis;                  /* the samenesses that were known, by index */
  bool built;
} Likeness;

const Likeness *likeness_of(const Grid *grid);
bool tracks_sameness(const Model *model);

/* Proves that the others, if any, equal the cell, and says so in a sentence. */
void prove_alike(Why *why, Cell cell, CellSet others);
/* Proves that the cell differs from each of the others, which are apart from it. Wherever that is
 * not a matter of a row, column or region, it adds the reason to the text, in brackets. */
void prove_apart(Why *why, Cell cell, CellSet others);
