/* A 2x2 block, named by its top left cell. */
#pragma once

#include "core/why.h"

/* Corners 0 to 3 go clockwise from the top left, so that corner ^ 2 is the opposite one. */
static inline Cell block_corner(const Layout *layout, Cell block, int corner) {
  return block + (corner >= 2) * layout->columns + (corner == 1 || corner == 2);
}

/* The blocks of one row, as bits by column, in which at least three corners are set. The four
 * words have the corners by the columns of their own cells. */
static inline uint64_t three_corners(uint64_t top_left, uint64_t top_right, uint64_t bottom_right,
                                     uint64_t bottom_left) {
  top_right >>= 1;
  bottom_right >>= 1;
  return (top_left & top_right & (bottom_left | bottom_right)) |
         (bottom_left & bottom_right & (top_left | top_right));
}

/* Offers that a block with three corners of a banned pattern lacks the fourth. The pattern has
 * `even` at corners 0 and 2, and `odd` at the others. The notes are the block and `even`. */
void offer_block(Scan *scan, Cell block, Values even, Values odd);
/* Gives the known corners as premises and marks the block. Returns the open corner, or -1. */
int premise_block(Why *why, Cell block);
