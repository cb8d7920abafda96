#include "islands/flood.h"

typedef struct Queue {
  Cell cells[MAX_CELLS]; /* a ring */
  bool holds[MAX_CELLS];
} Queue;

static const char queue_key;

void flood_clear(const Lens *lens, Flood *flood) {
  int cells = lens->model->layout.cell_count;
  if (!flood->cells) {
    /* Each has a spare place: the list at its end, the others for NO_CELL. */
    int *block = NEW(lens->model->arena, int, 3 * (cells + 1));
    *flood = (Flood){.cells = block, .cost = block + cells + 2, .from = block + 2 * cells + 3};
    for (Cell cell = NO_CELL; cell < cells; cell++)
      flood->cost[cell] = cell == NO_CELL ? 0 : FAR;
  }
  for (int i = 0; i < flood->count; i++)
    flood->cost[flood->cells[i]] = FAR;
  flood->count = 0;
  flood->ran_out = false;
}

void flood_seed(Flood *flood, Cell cell, int cost) {
  flood->cells[flood->count++] = cell;
  flood->cost[cell] = cost;
  flood->from[cell] = NO_CELL;
}

/* The rule that gives each island one clue knows that every clue is land. */
static bool is_rival(Lens *lens, Cell cell) {
  return is_foreign(lens, cell) &&
         (lens->survey->holder[cell] == cell || look_colour(lens, cell) == lens->colour);
}

/* The survey has the answer for the whole grid; through a blurred lens more may be open. */
static inline bool is_passable(Lens *lens, Cell cell) {
  Cell gate = lens->survey->gate[cell];
  if (gate == OPEN_TO_ALL || gate == lens->island->cell)
    return true;
  if (lens->scan || !(look_colour(lens, cell) & lens->colour))
    return false;
  if (!heeds(lens, ONE_CLUE))
    return true;
  for (int way = 0; way < touching_ways(lens); way++)
    if (is_rival(lens, cell_beside(&lens->model->layout, cell, way)))
      return false;
  return !is_rival(lens, cell);
}

static inline int step_cost(const Spread *spread, Cell cell) {
  if (spread->within ? spread->within->cost[cell] == FAR : !is_passable(spread->lens, cell))
    return FAR;
  return spread->by_digits ? price_of(spread, cell) : 1;
}

/* Own cells and digits make the steps unequal, so a cell is queued again when its cost falls. */
void flood_run(const Spread *spread, Flood *flood) {
  const Cell(*neighbours)[4] = spread->lens->model->layout.neighbours;
  Queue *queue = grid_memo(spread->lens->survey->grid, &queue_key, sizeof *queue);
  unsigned head = 0, tail = 0;
  for (; tail < (unsigned)flood->count; tail++)
    queue->holds[queue->cells[tail] = flood->cells[tail]] = true;
  while (head != tail) {
    Cell cell = queue->cells[head++ % MAX_CELLS];
    queue->holds[cell] = false;
    for (int way = UP, here = flood->cost[cell]; way <= LEFT; way++) {
      Cell next = neighbours[cell][way];
      if (flood->cost[next] <= here)
        continue;
      bool own = in_patch(spread->own, next);
      flood->ran_out |= !own && here == spread->budget;
      if (!own && (here >= spread->budget || here + 1 >= flood->cost[next]))
        continue;
      int cost = own ? here : here + step_cost(spread, next);
      if (cost >= flood->cost[next] || (!own && cost > spread->budget))
        continue;
      if (flood->cost[next] == FAR)
        flood->cells[flood->count++] = next;
      flood->cost[next] = cost;
      flood->from[next] = cell;
      if (!queue->holds[next])
        queue->holds[queue->cells[tail++ % MAX_CELLS] = next] = true;
    }
  }
  add_work(spread->lens, 2 * (int)tail);
}

/* The same for the usual case, where every step costs 1. This is where the time goes, and which
 * neighbours are open is too random for branches. */
static void run_evenly(const Spread *spread, Flood *flood) {
  const Cell(*neighbours)[4] = spread->lens->model->layout.neighbours;
  const Cell *gate = spread->lens->survey->gate, clue = spread->lens->island->cell;
  Cell *cells = flood->cells, *from = flood->from;
  int *cost = flood->cost, count = flood->count, head = 0;
  for (; head < count && cost[cells[head]] < spread->budget; head++) {
    Cell cell = cells[head];
    int there = cost[cell] + 1;
#pragma GCC unroll 4
    for (int way = UP; way <= LEFT; way++) {
      Cell next = neighbours[cell][way];
      int enters = (cost[next] == FAR) & ((gate[next] == OPEN_TO_ALL) | (gate[next] == clue));
      cost[next] += -enters & (there - FAR);
      from[next] += -enters & (cell - from[next]);
      cells[count] = next;
      count += enters;
    }
  }
  flood->count = count;
  flood->ran_out = head < count;
  add_work(spread->lens, head + 2);
}

/* A cell that seems to have been reached for nothing is never entered. */
static void bar(const Spread *spread, Flood *flood, Cell cell, Cell *barred, int *count) {
  if (flood->cost[cell] == FAR && !in_patch(spread->own, cell))
    flood->cost[barred[(*count)++] = cell] = 0;
}

static int bar_cells(const Spread *spread, Flood *flood, Cell *barred) {
  Lens *lens = spread->lens;
  const Survey *survey = lens->survey;
  Cell shunned = spread->hindrance.shunned, clue = lens->island->cell;
  int count = 0;
  bar(spread, flood, spread->hindrance.without, barred, &count);
  bar(spread, flood, shunned, barred, &count);
  for (int way = 0; shunned != NO_CELL && way < touching_ways(lens); way++)
    bar(spread, flood, cell_beside(&lens->model->layout, shunned, way), barred, &count);
  for (int i = 0; i < survey->refusing.count; i++) {
    Cell cell = survey->refusing.items[i];
    if (!is_denied(survey, lens->values, cell, clue))
      continue;
    look(lens, survey->first_owner + cell);
    bar(spread, flood, cell, barred, &count);
  }
  return count;
}

void flood_from_body(const Spread *spread, Flood *flood) {
  const Patch *own = spread->own;
  flood_clear(spread->lens, flood);
  for (int i = 0; i < own->body_count; i++)
    flood_seed(flood, own->cells[i], 0);
  Cell barred[MAX_CELLS];
  int count = spread->within ? 0 : bar_cells(spread, flood, barred);
  if (spread->lens->scan && !spread->within && own->count == own->body_count)
    run_evenly(spread, flood);
  else
    flood_run(spread, flood);
  while (count)
    flood->cost[barred[--count]] = FAR;
}
