/* SudokuPad's short notation: JSON with bare, abbreviated keys and single quotes. */
#pragma once

#include "core/text.h"

/* Respells it as JSON. What is malformed stays so, for the JSON parser to refuse. */
const char *short_notation_as_json(Arena *arena, const char *text);
