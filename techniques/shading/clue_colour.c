/* A clue says what colour its own cell has. One step settles as many clues as stay easy to read. */
#include "core/why.h"
#include "rules/shading/colour.h"

enum { BATCH = 16, ISLAND_BATCH = 80, DIFFICULTY = 10, SORTS = 4 };

/* By clue: its place in the linked list of its batch. */
typedef struct Member {
  const ClueColour *first, *next;
} Member;

static int sort_of(const ClueColour *clue) {
  return (clue->colour == SHADED) + 2 * clue->base.source.is_island;
}

/* Deals the clues of one sort, in their order, into batches of equal size. */
static void deal(Member *members, const Shelf *shelf, int sort) {
  const ClueColour *const *clues = (const ClueColour *const *)shelf->primitives.items, *last = NULL;
  int total = 0, dealt = 0, most = sort < 2 ? BATCH : ISLAND_BATCH;
  for (int i = 0; i < shelf->primitives.count; i++)
    total += sort_of(clues[i]) == sort;
  int batches = (total + most - 1) / most;
  for (int i = 0; i < shelf->primitives.count && total; i++) {
    if (sort_of(clues[i]) != sort)
      continue;
    bool goes_on = last && dealt * batches / total == (dealt - 1) * batches / total;
    members[i].first = goes_on ? members[last->base.index].first : clues[i];
    if (goes_on)
      members[last->base.index].next = clues[i];
    last = clues[i];
    dealt++;
  }
}

static const Member *members_of(const Grid *grid) {
  const Shelf *shelf = model_shelf(grid->model, &clue_colour_primitive);
  Member *members =
      grid_memo(grid, &clue_colour_primitive, sizeof *members * (size_t)shelf->primitives.count);
  for (int sort = members[0].first ? SORTS : 0; sort < SORTS; sort++)
    deal(members, shelf, sort);
  return members;
}

static void find(Scan *scan) {
  const ClueColour *clue = scan->primitive;
  if (grid_colours(scan->grid)[clue->cell] == clue->colour)
    return;
  const Member *members = members_of(scan->grid);
  for (clue = members[clue->base.index].first; clue; clue = members[clue->base.index].next)
    conclude_colour(scan, clue->cell, clue->colour);
  offer(scan, DIFFICULTY, NO_NOTES);
}

static void explain(Why *why) {
  const Member *members = members_of(why->grid);
  const ClueColour *first = members[((const ClueColour *)why->primitive)->base.index].first;
  Cell cells[ISLAND_BATCH];
  int count = why->conclusion_count;
  for (int i = 0; i < count; i++) {
    const ClueColour *clue = first;
    cells[i] = unknown_cell(why->model, why->conclusions[i].unknown);
    while (clue->cell != cells[i])
      clue = members[clue->base.index].next;
    cite(why, clue);
  }
  say(why, "%L %?{holds a clue, which is|hold clues, which are} %h by the rules.", cells, count,
      count, first->colour);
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
