/* The lines around one line that can be rows of a grid in the same style. */
#pragma once

#include "core/values.h"
#include "formats/text/row.h"

enum { MOST_ROWS = 3 * MAX_SIZE };

typedef struct Member {
  Row row;
  int index;
  bool firm;      /* it cannot be anything but a row */
  bool after_gap; /* an empty line stands before it */
} Member;

typedef struct Run {
  Lines *lines;
  Arena *scratch;
  Style style;
  bool lettered;
  int width; /* in fields, of the widest row */
  int used;  /* the same without empty fields at the end */
  bool ragged;
  unsigned blanks;
  Member members[MOST_ROWS];
  int count, firm_count;
} Run;

/* The run has its `lines`, `scratch`, `style` and `lettered` set, and the rest zero. Returns false
 * unless the line is a firm row of at least `least` cells. */
bool run_gather(Run *run, int index, int least);
