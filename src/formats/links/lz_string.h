/* The "Base64" variant of lz-string, in which f-puzzles and SudokuPad pack their payloads. */
#pragma once

#include "core/text.h"

#define LZ_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* A payload can grow quadratically. Real ones stay below a tenth of this. */
enum { MAX_UNPACKED = 4000000 };

/* The payload as UTF-8, or NULL. */
const char *lz_unpack(Arena *arena, const char *packed, HenceError *error);
