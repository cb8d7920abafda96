/* Clues outside the grid about a whole row or column, which is the scope, from the clue inward. */
#pragma once

#include "core/model.h"

typedef struct Outside {
  Primitive base;
  const Distinct *house;
  int clue;
  const struct Outside *rival; /* an earlier sandwich clue on the same house with another sum */
} Outside;

/* The digits between the least and the greatest add up to the clue. */
extern const PrimitiveKind sandwich_primitive;
/* The clue counts the digits that are greater than all before them. */
extern const PrimitiveKind skyscraper_primitive;
