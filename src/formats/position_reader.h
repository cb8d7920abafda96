/* What the parts of the position reader share. */
#pragma once

#include "core/error.h"
#include "formats/position.h"
#include "formats/text/lines.h"

typedef struct PositionReader {
  Model *model;
  PositionForm form;
  Position *position;
  HenceError *error;
} PositionReader;

/* `spelling` may be NULL. */
void add_position_fact(PositionReader *reader, Fact fact, const char *spelling);
/* Adds nothing for 0, or for the cell's given. */
void add_digit(PositionReader *reader, Cell cell, int digit);
/* Adds a cell's pencil marks if they are to be taken as all that it can hold. */
void add_marks(PositionReader *reader, Fact marks, bool look_complete);

/* Returns the indexes of the first and last lines that the grid of shading takes up, if any. */
Span read_shading(PositionReader *reader, Lines *lines);
/* It has marks of shading and nothing else, though perhaps too few or too many. */
bool looks_like_shading(const Model *model, const TextLine *line);

bool read_plain_position(PositionReader *reader, const char *text);
