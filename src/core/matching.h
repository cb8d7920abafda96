/* Gives cells different digits, one cell after another. */
#pragma once

#include "core/layout.h"
#include "core/values.h"

typedef struct Matching {
  const Values *values; /* by cell */
  Values barred, taken;
  Cell holder[2 * MAX_SIZE]; /* by digit, for those that are taken */
} Matching;

/* Gives the cell a digit that is not yet `tried`, moving others along if need be. */
static inline bool matching_seat(Matching *matching, Cell cell, Values *tried) {
  Values open = matching->values[cell] & ~*tried;
  Values spare = open & ~matching->taken;
  *tried |= open;
  EACH_VALUE(digit, spare ? spare : open) {
    if (spare || matching_seat(matching, matching->holder[digit], tried)) {
      matching->holder[digit] = cell;
      matching->taken |= value_bit(digit);
      return true;
    }
  }
  return false;
}

/* False if the cell cannot be fitted in beside those before it. */
static inline bool matching_add(Matching *matching, Cell cell) {
  Values tried = matching->barred;
  return matching_seat(matching, cell, &tried);
}
