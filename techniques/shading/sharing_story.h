/* What the two ways to tell of a shared run have in common. */
#pragma once

#include "shading/sharing_words.h"
#include "shading/sight_words.h"

typedef struct SharingStory {
  Why *why;
  const Sight *sight;
  const Sharing *sharing;
  int way;
  Fit fit;
} SharingStory;

/* "above and below it" or "to its sides". */
const char *off_line(const SharingStory *story);
/* The runs that leave the clue something that it can see crosswise. */
Values runs_suiting(const Sight *sight, int way);
/* The lengths of the arm that end before the other clue. */
Values stopping_short(const SharingStory *story, const Sight *sight);
/* The lengths of a run through both clues. */
Values shared_runs(const SharingStory *story, const Sight *sight);
/* "row 2". */
void say_shared_line(const SharingStory *story);

/* sharing_denial.c */
void say_sharing_denial(const SharingStory *story);
