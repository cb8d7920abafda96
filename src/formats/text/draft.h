/* Finding where a grid stands in a text and cutting it into cells, before their symbols are read.
 */
#pragma once

#include "core/error.h"
#include "formats/text/row.h"

enum { LEAST_SIZE = 4, MAX_LINES_ABOVE = 1000 };

typedef struct Draft {
  int size;
  const Field *fields; /* by cell */
  int first, end;      /* it stands on the lines from `first` up to `end` */
  int from, to;        /* a grid on one line: its columns there */
} Draft;

/* one_line.c: a whole grid on the line, perhaps among other fields. Looks from column `from` on. */
bool draft_on_line(Lines *lines, int index, int from, Draft *draft);
/* The number of cells in the longest unbroken run of them. */
int longest_run_of_cells(const TextLine *line);

/* The nearest that the lines came to being a grid. */
typedef struct Miss {
  Style style;
  int size, row_count;
  int first, end;
  const char *doubt; /* if it is a grid in more than one way */
} Miss;

/* block.c: a grid with a row on each line, whose first row with a symbol is on this line. */
bool draft_on_lines(Lines *lines, int index, bool lettered, Draft *draft, Miss *miss);

/* draft.c: the first grid that starts on a line from `index` up to `end`. */
bool draft_find(Lines *lines, int index, int end, Draft *draft, Miss *miss);
/* Says why there is none from that line on. Returns false. */
bool draft_fail(Lines *lines, int index, const Miss *miss, HenceError *error);
