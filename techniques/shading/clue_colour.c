/* A clue says what colour its own cell has. One step settles as many clues as stay easy to read. */
#include "core/why.h"
#include "rules/shading/colour.h"

enum { BATCH = 16, ISLAND_BATCH = 80, DIFFICULTY = 10 };

static const ClueColour *clue_at(const Shelf *shelf, int index) {
  return (const ClueColour *)shelf->primitives.items[index];
}

static bool same_sort(const ClueColour *a, const ClueColour *b) {
  return a->colour == b->colour && a->base.source.is_island == b->base.source.is_island;
}

/* The clues of a sort are dealt into batches of equal size, in their order. Lists this one's. */
static int list_batch(const Model *model, const ClueColour *clue, const ClueColour **batch) {
  const Shelf *shelf = model_shelf(model, &clue_colour_primitive);
  int total = 0, place = 0, count = 0;
  for (int i = 0; i < shelf->primitives.count; i++) {
    place = clue_at(shelf, i) == clue ? total : place;
    total += same_sort(clue_at(shelf, i), clue);
  }
  int most = clue->base.source.is_island ? ISLAND_BATCH : BATCH;
  int batches = (total + most - 1) / most;
  for (int i = 0, at = 0; i < shelf->primitives.count; i++)
    if (same_sort(clue_at(shelf, i), clue) && at++ * batches / total == place * batches / total)
      batch[count++] = clue_at(shelf, i);
  return count;
}

static void find(Scan *scan) {
  const ClueColour *clue = scan->primitive, *batch[ISLAND_BATCH];
  if (grid_colours(scan->grid)[clue->cell] == clue->colour)
    return;
  int count = list_batch(scan->model, clue, batch);
  for (int i = 0; i < count; i++)
    conclude_colour(scan, batch[i]->cell, clue->colour);
  offer(scan, DIFFICULTY, NO_NOTES);
}

static void explain(Why *why) {
  const ClueColour *clue = why->primitive, *batch[ISLAND_BATCH];
  int count = list_batch(why->model, clue, batch), settled = 0;
  Cell cells[ISLAND_BATCH];
  for (int c = 0; c < why->conclusion_count; c++)
    for (int i = 0; i < count; i++)
      if (shade_of(why->model, batch[i]->cell) == why->conclusions[c].unknown) {
        cite(why, batch[i]);
        cells[settled++] = batch[i]->cell;
        break;
      }
  say(why, "%L %?{holds a clue, which is|hold clues, which are} %h by the rules.", cells, settled,
      settled, clue->colour);
}

const Technique clue_colour = {
    .name = "clue-colour",
    .title = "Clue colour",
    .difficulty = DIFFICULTY,
    .use = USE_QUICK,
    .over = &clue_colour_primitive,
    .find = find,
    .explain = explain,
    .lesson =
        {"A cell that holds a clue has that clue's colour.",
         "The rules say so: a clue counts or adds up cells of its own colour, itself included.",
         "Mark every clue cell before you do anything else."},
};
