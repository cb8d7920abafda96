/* What the two halves of the position reader share. */
#pragma once

#include "core/error.h"
#include "formats/position.h"

typedef struct PositionReader {
  Model *model;
  PositionForm form;
  Position *position;
  HenceError *error;
} PositionReader;

/* `spelling` may be NULL. */
void add_position_fact(PositionReader *reader, Fact fact, const char *spelling);
bool add_typed_fact(PositionReader *reader, const char *typed);
/* Adds nothing for 0, or for the cell's given. */
void add_digit(PositionReader *reader, Cell cell, int digit);
/* Adds a cell's pencil marks if they are to be taken as all that it can hold. */
void add_marks(PositionReader *reader, Fact marks, bool look_complete);

bool read_plain_position(PositionReader *reader, const char *text);
