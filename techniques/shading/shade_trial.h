/* A copy of the shading, one word a row, on which to try a few colours and test its connections. */
#pragma once

#include "shading/fence.h"

/* By row from 1, with an empty row before the first and after the last. */
typedef uint64_t Rows[MAX_SIDE + 2];

typedef struct ShadeTrial {
  const Model *model;
  Rows may_be[2]; /* unshaded, shaded */
} ShadeTrial;

void shade_trial_start(ShadeTrial *trial, const Grid *grid);
Values shade_trial_colour(const ShadeTrial *trial, Cell cell);
void shade_trial_paint(ShadeTrial *trial, Cell cell, Values colour);

/* The cells that could have the rule's colour but for the rule. Returns whether there are any. */
bool shade_trial_unreached(const ShadeTrial *trial, const ColourRule *rule, Rows unreached);

typedef struct Severance {
  const ColourRule *rule; /* NULL if every colour can still get where it must */
  Cell cell;
} Severance;

Severance shade_trial_severance(const ShadeTrial *trial);
/* Proves it from the trial's colours; those that the grid does not know are for the caller. */
Sides premise_severance(Why *why, const ShadeTrial *trial, Severance severance);
/* "the wall at r2c2 could not reach the edge" */
void say_severance(Why *why, Values colour, Sides sides);
