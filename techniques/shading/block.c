#include "shading/block.h"

void offer_block(Scan *scan, Cell block, Values even, Values odd) {
  int banned = 0;
  for (int corner = 0; corner < 4; corner++) {
    Cell cell = block_corner(&scan->model->layout, block, corner);
    Values colour = corner % 2 ? odd : even;
    if (grid_colours(scan->grid)[cell] == EITHER_COLOUR)
      conclude_colour(scan, cell, other_colour(colour));
    banned += grid_colours(scan->grid)[cell] == colour;
  }
  if (banned == 4)
    offer_contradiction(scan, scan->technique->difficulty, NOTES(block, (int)even));
  else
    offer(scan, scan->technique->difficulty, NOTES(block, (int)even));
}

int premise_block(Why *why, Cell block) {
  int open = -1;
  for (int corner = 0; corner < 4; corner++) {
    Cell cell = block_corner(&why->model->layout, block, corner);
    premise_colour(why, cell);
    mark_cell(why, MARK_FOCUS, cell);
    if (grid_colours(why->grid)[cell] == EITHER_COLOUR)
      open = corner;
  }
  return open;
}
