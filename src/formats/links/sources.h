/* The formats that a link can hold. Each fills in a reading. */
#pragma once

#include "formats/links/reading.h"

bool read_fpuzzles(Reading *reading, const cJSON *json, HenceError *error);
bool read_sudokupad(Reading *reading, const cJSON *json, HenceError *error);
bool read_scf(Reading *reading, const char *payload, HenceError *error);

/* For f-puzzles. Its places are spelt "R1C1", and those outside the grid have a 0 or size + 1. */
bool fpuzzles_place(const cJSON *name, int *row, int *column);
/* None if any of the list is not a cell of the grid. */
Path fpuzzles_cells(const Reading *reading, const cJSON *list);
void fpuzzles_take_keys(Reading *reading, const cJSON *json);
/* After the keys, since a line that is drawn over a rule's own line is no news. */
void fpuzzles_take_drawings(Reading *reading, const cJSON *json);
