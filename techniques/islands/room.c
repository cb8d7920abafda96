/* An island needs room to grow to its size, a way to each of its outposts, and in a cave a way to
 * the edge. A cell without which it would fail at one of these is land. And a cell that it cannot
 * take itself is sea if, as land of another island, that would push it away and make it fail.
 *
 *     # # # # #          # # # # #
 *     ? 4 ? ? ?    so    ? 4 . . ?
 *     # # # # #          # # # # #
 */
#include "core/prose.h"
#include "islands/words.h"

static void argue_no_room(Lens *lens) {
  lens->refuted = reach_of(lens, UNHINDERED).fault;
}

static void find_no_room(Scan *scan) {
  argue_island(scan, argue_no_room);
}

/* `supposing` is the words for the hindrance, up to the verb of the fault. */
static void say_failure(Why *why, Lens *lens, Hindrance hindrance, const char *supposing) {
  say_task(why, lens, reach_of(lens, hindrance).fault);
  say(why, " %s ", supposing);
  Reach reach = reach_of(lens, hindrance);
  say_fault(why, lens, &reach);
  say(why, ".");
}

static void explain_no_room(Why *why) {
  Lens *lens = prove_island(why, argue_no_room);
  if (why->wording)
    say_failure(why, lens, UNHINDERED, "But it would");
}

const Technique no_room = {
    .name = "no-room",
    .title = "No room",
    .difficulty = 20,
    .use = USE_QUICK,
    .over = &island_primitive,
    .find = find_no_room,
    .explain = explain_no_room,
    .lesson = {"An island that is hemmed in with too few cells, or cut off from land that belongs "
               "to it, shows that something has gone wrong.",
               "An island can neither cross the sea nor touch another island.",
               "After you suppose a colour, count what is left to the large islands nearby."},
};

static void argue_stretch(Lens *lens) {
  Reach reach = reach_of(lens, UNHINDERED);
  for (int i = 0; i < reach.patch->rim_count && reach.duty != NO_CELL && !reach.fault; i++) {
    Cell cell = reach.patch->rim[i];
    if (is_exit(reach.patch, cell) && !reaches(&reach, cell))
      claim_sea(lens, cell);
  }
}

static void find_stretch(Scan *scan) {
  const Island *island = scan->primitive;
  const Survey *survey = survey_of(scan->grid, island->colour);
  if (survey->helpers[ANCHORED] ||
      (survey->helpers[ONE_CLUE] && survey->next_outpost[island->cell] != NO_CELL))
    argue_island(scan, argue_stretch);
}

static void explain_stretch(Why *why) {
  Lens *lens = prove_island(why, argue_stretch);
  if (!why->wording)
    return;
  int count = why->conclusion_count;
  Reach reach = reach_of(lens, UNHINDERED);
  say_task(why, lens, reach.duty == reach.outpost ? STRANDED : INLAND);
  say(why, " It cannot do that and also take %l, which %?{touches|touch} it.", settled_cells(why),
      count, count);
  say_conclusions(why, " So ", ".");
}

const Technique full_stretch = {
    .name = "full-stretch",
    .title = "Full stretch",
    .difficulty = 29,
    .use = USE_QUICK,
    .over = &island_primitive,
    .find = find_stretch,
    .explain = explain_stretch,
    .lesson = {"An island that needs all its cells to get to land that belongs to it has sea on "
               "every side that leads elsewhere.",
               "Any land that touches the island is part of it, and it has no cell to spare for a "
               "detour.",
               "Once you know whose a stray cell is, count the steps from that clue."},
};

/* One step speaks of one kind of fault. */
static void argue_confinement(Lens *lens) {
  Reach reach = reach_of(lens, UNHINDERED);
  Cell cells[MAX_CELLS];
  int count = reach.fault ? 0 : reach_sample(lens, &reach, cells);
  Fault first = NO_FAULT;
  for (int i = 0; i < count && !is_full(lens); i++) {
    if (!lens->scan && !is_wanted(lens, cells[i]))
      continue;
    Fault fault = reach_of(lens, (Hindrance){cells[i], NO_CELL}).fault;
    first = first ? first : fault;
    if (fault && fault == first)
      claim_own(lens, reach.patch, cells[i]);
  }
}

static void find_confinement(Scan *scan) {
  argue_island(scan, argue_confinement);
}

static void explain_confinement(Why *why) {
  Lens *lens = prove_island(why, argue_confinement);
  if (!why->wording)
    return;
  Cell *cells = settled_cells(why);
  int count = 0, roomiest = 0, most = 0;
  for (int i = 0; i < why->conclusion_count; i++)
    count = list_once(cells, count, cells[i]);
  for (int i = 0; i < count; i++) {
    int room = reach_of(lens, (Hindrance){cells[i], NO_CELL}).all->count;
    roomiest = room > most ? i : roomiest;
    most = larger(most, room);
  }
  say_failure(
      why, lens, (Hindrance){cells[roomiest], NO_CELL},
      phrase(why->model,
             count == 1 ? "Without %l it would" : "Without any one of %L it would, at best,", cells,
             count));
  say(why, " So %?{that cell is|those cells are} part of it.", count);
}

const Technique confinement = {
    .name = "confinement",
    .title = "Confinement",
    .difficulty = 30,
    .use = USE_THOROUGH,
    .over = &island_primitive,
    .find = find_confinement,
    .explain = explain_confinement,
    .lesson = {"A cell is land if an island could not be completed without it.",
               "With that cell as sea, the island would have too few cells within reach, or no way "
               "to land that belongs to it.",
               "Look for a large island whose ways out are dead ends but for one, and count the "
               "cells in the dead ends."},
};

static int list_neighbours_out_of_reach(const Lens *lens, const Reach *reach, Cell *out) {
  Cell cells[MAX_CELLS];
  int count = 0;
  for (int i = reach_sample(lens, reach, cells); i-- > 0;)
    for (int way = 0; way < touching_ways(lens); way++) {
      Cell next = cell_beside(&lens->model->layout, cells[i], way);
      if (next != NO_CELL && !reaches(reach, next) && is_wanted(lens, next))
        count = list_once(out, count, next);
    }
  return count;
}

static void argue_crowding(Lens *lens) {
  Reach reach = reach_of(lens, UNHINDERED);
  Cell cells[MAX_CELLS];
  for (int i = reach.fault ? 0 : list_neighbours_out_of_reach(lens, &reach, cells); i-- > 0;)
    if (reach_of(lens, (Hindrance){NO_CELL, cells[i]}).fault)
      claim_sea_alone(lens, cells[i]);
}

static void find_crowding(Scan *scan) {
  argue_island(scan, argue_crowding);
}

static void explain_crowding(Why *why) {
  Lens *lens = prove_island(why, argue_crowding);
  if (!why->wording)
    return;
  Cell cell = settled_cells(why)[0];
  say_failure(
      why, lens, (Hindrance){NO_CELL, cell},
      phrase(why->model,
             "It cannot take %c itself, so if that were %h it could not touch it%s, and would",
             cell, lens->colour, heeds(lens, CORNERS) ? ", even at a corner" : ""));
  say_conclusions(why, " So ", ".");
}

const Technique crowding = {
    .name = "crowding",
    .title = "Crowding",
    .difficulty = 36,
    .use = USE_THOROUGH,
    .over = &island_primitive,
    .find = find_crowding,
    .explain = explain_crowding,
    .lesson =
        {"A cell is sea if, as land of another island, it would leave this one too little room.",
         "Islands do not touch, so land that is not this island's keeps it out of the four "
         "cells around it too.",
         "Look along the sides of an island that has barely enough room."},
};
