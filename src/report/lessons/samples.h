/* The puzzles under puzzles/, which the build embeds so that an installed command has them. */
#pragma once

#include "engine/walkthrough.h"

typedef struct Sample {
  const char *rule_set; /* the name of its folder */
  HencePuzzle *puzzle;
  const Model *model; /* for asking which techniques apply */
  HenceWalkthrough *walkthrough;
} Sample;

typedef LIST(Sample) SampleList;

/* Those with the fewest rules first. Leaves out any that is not one puzzle. */
SampleList samples_read(Arena *arena);
/* Solves it when first asked. NULL if logic does not finish it. */
const HenceWalkthrough *sample_solved(Sample *sample);
void samples_free(SampleList samples);
