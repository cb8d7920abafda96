#include "islands/reach.h"

enum { FROM_BODY, FROM_DUTY, JOINED, PRICED, FLOOD_COUNT };

typedef struct Floods {
  Flood items[FLOOD_COUNT];
  Cell *queue; /* a ring */
  bool *queued;
} Floods;

typedef struct Spread {
  Lens *lens;
  const Patch *own;
  Floods *floods;
  Hindrance hindrance;
  Flood *flood;
  const Flood *within; /* NULL for the first, which looks at the shading */
  int budget;
  bool by_digits;
  Values taken; /* digits that no other cell of the island can have */
  int head, tail;
  bool ran_out;
} Spread;

static const char floods_key;

static Floods *floods_of(const Lens *lens) {
  Arena *arena = lens->model->arena;
  int cells = lens->model->layout.cell_count;
  Floods *floods = grid_memo(lens->survey->grid, &floods_key, sizeof *floods);
  if (floods->queue)
    return floods;
  floods->queue = NEW(arena, Cell, cells + 1);
  floods->queued = NEW(arena, bool, cells);
  for (Flood *flood = floods->items; flood < floods->items + FLOOD_COUNT; flood++) {
    *flood = (Flood){NEW(arena, Cell, cells), 0, NEW(arena, int, cells), NEW(arena, Cell, cells)};
    for (Cell cell = 0; cell < cells; cell++)
      flood->cost[cell] = FAR;
  }
  return floods;
}

static void begin(Spread *spread, int which, const Flood *within) {
  Flood *flood = spread->flood = &spread->floods->items[which];
  while (flood->count)
    flood->cost[flood->cells[--flood->count]] = FAR;
  spread->within = within;
  spread->head = spread->tail = 0;
}

static inline int ring_next(const Spread *spread, int at) {
  return at == spread->lens->model->layout.cell_count ? 0 : at + 1;
}

static inline void arrive(Spread *spread, Cell cell, int cost, Cell from) {
  Flood *flood = spread->flood;
  if (flood->cost[cell] == FAR)
    flood->cells[flood->count++] = cell;
  flood->cost[cell] = cost;
  flood->from[cell] = from;
  if (!spread->floods->queued[cell]) {
    spread->floods->queued[cell] = true;
    spread->floods->queue[spread->tail] = cell;
    spread->tail = ring_next(spread, spread->tail);
  }
}

/* The rule that gives each island one clue knows that every clue is land. */
static inline bool is_rival(Lens *lens, Cell cell) {
  return is_foreign(lens, cell) &&
         (lens->survey->holder[cell] == cell || look_colour(lens, cell) == lens->colour);
}

static inline bool may_enter(const Spread *spread, Cell cell) {
  Lens *lens = spread->lens;
  if (spread->within)
    return spread->within->cost[cell] < FAR;
  const Cell *around = lens->model->layout.neighbours[cell];
  Cell shunned = spread->hindrance.shunned;
  if (cell == spread->hindrance.without || !(look_colour(lens, cell) & lens->colour))
    return false;
  if (shunned != NO_CELL && (cell == shunned || around[UP] == shunned || around[RIGHT] == shunned ||
                             around[DOWN] == shunned || around[LEFT] == shunned))
    return false;
  return !heeds(lens, ONE_CLUE) || !(is_rival(lens, around[UP]) || is_rival(lens, around[RIGHT]) ||
                                     is_rival(lens, around[DOWN]) || is_rival(lens, around[LEFT]));
}

static int price_of(const Spread *spread, Cell cell) {
  Values digits = look(spread->lens, cell) & ~spread->taken;
  return digits ? least_value(digits) : FAR;
}

static inline void step_to(Spread *spread, Cell from, Cell cell) {
  int cost = spread->flood->cost[from], best = spread->flood->cost[cell];
  if (in_patch(spread->own, cell)) {
    if (cost < best)
      arrive(spread, cell, cost, from);
  } else if (cost + 1 < best) {
    if (cost >= spread->budget)
      spread->ran_out = true;
    else if (may_enter(spread, cell) &&
             (cost += spread->by_digits ? price_of(spread, cell) : 1) < best &&
             cost <= spread->budget)
      arrive(spread, cell, cost, from);
  }
}

static const Flood *run(Spread *spread) {
  const Cell(*neighbours)[4] = spread->lens->model->layout.neighbours;
  while (spread->head != spread->tail) {
    Cell cell = spread->floods->queue[spread->head];
    spread->head = ring_next(spread, spread->head);
    spread->floods->queued[cell] = false;
    for (int way = UP; way <= LEFT; way++)
      if (neighbours[cell][way] != NO_CELL)
        step_to(spread, cell, neighbours[cell][way]);
  }
  add_work(spread->lens, 2 * spread->flood->count);
  return spread->flood;
}

static const Flood *run_from_body(Spread *spread, int which, const Flood *within) {
  begin(spread, which, within);
  for (int i = 0; i < spread->own->body_count; i++)
    arrive(spread, spread->own->cells[i], 0, NO_CELL);
  return run(spread);
}

/* The ways to the body, to the duty and to a third cell all meet somewhere. */
static const Flood *run_with_duty(Spread *spread, const Reach *reach) {
  const Flood *steps = reach->steps;
  begin(spread, FROM_DUTY, steps);
  if (reach->duty == reach->outpost)
    arrive(spread, reach->outpost, 0, NO_CELL);
  for (int i = 0; reach->duty != reach->outpost && i < steps->count; i++)
    if (on_edge(&spread->lens->model->layout, steps->cells[i]))
      arrive(spread, steps->cells[i], !in_patch(spread->own, steps->cells[i]), NO_CELL);
  const Flood *back = run(spread);
  begin(spread, JOINED, steps);
  for (int i = 0; i < back->count; i++) {
    Cell cell = back->cells[i];
    int cost = steps->cost[cell] + back->cost[cell] - !in_patch(spread->own, cell);
    if (cost <= spread->budget)
      arrive(spread, cell, cost, NO_CELL);
  }
  return run(spread);
}

static const Flood *run_with_digits(Spread *spread, const Flood *within) {
  Lens *lens = spread->lens;
  spread->by_digits = true;
  spread->budget = look_total(lens).most - tally_patch(lens, spread->own, LOW).sum;
  for (int i = 0; heeds(lens, DISTINCT) && i < spread->own->count; i++) {
    Values digits = look(lens, spread->own->cells[i]);
    spread->taken |= is_single(digits) ? digits : 0;
  }
  return run_from_body(spread, PRICED, within);
}

static Cell farthest_outpost(const Patch *patch, const Flood *flood) {
  Cell farthest = NO_CELL;
  for (int i = patch->body_count; i < patch->count; i++)
    if (farthest == NO_CELL || flood->cost[patch->cells[i]] > flood->cost[farthest])
      farthest = patch->cells[i];
  return farthest;
}

static Cell nearest_edge(const Lens *lens, const Flood *flood) {
  Cell nearest = NO_CELL;
  for (int i = 0; i < flood->count; i++) {
    Cell cell = flood->cells[i];
    if (on_edge(&lens->model->layout, cell) && (nearest == NO_CELL || flood->cost[cell] < flood->cost[nearest]))
      nearest = cell;
  }
  return nearest;
}

static Cell farthest_duty(const Lens *lens, const Reach *reach) {
  const int *cost = reach->steps->cost;
  Cell edge = heeds(lens, ANCHORED) ? nearest_edge(lens, reach->steps) : NO_CELL;
  Cell duty = reach->outpost;
  if (edge != NO_CELL && (duty == NO_CELL || cost[edge] > cost[duty]))
    duty = edge;
  return duty != NO_CELL && cost[duty] > 0 && cost[duty] < FAR ? duty : NO_CELL;
}

static Fault find_fault(const Lens *lens, Reach *reach) {
  for (int i = reach->patch->body_count; i < reach->patch->count; i++)
    if (!reaches(reach, reach->patch->cells[i])) {
      reach->outpost = reach->patch->cells[i];
      return STRANDED;
    }
  if (reach->all->count < reach->extent.least)
    return CRAMPED;
  return heeds(lens, ANCHORED) && nearest_edge(lens, reach->all) == NO_CELL ? INLAND : NO_FAULT;
}

Reach reach_of(Lens *lens, Hindrance hindrance) {
  Reach reach = {.patch = patch_of_island(lens)};
  reach.extent = extent_of(lens, reach.patch);
  reach.spare = larger(reach.extent.most - reach.extent.count, 0);
  Spread spread = {lens, reach.patch, floods_of(lens), hindrance, .budget = reach.spare};
  reach.all = reach.steps = run_from_body(&spread, FROM_BODY, NULL);
  reach.outpost = farthest_outpost(reach.patch, reach.all);
  reach.duty = farthest_duty(lens, &reach);
 if (reach.duty != NO_CELL) reach.all = run_with_duty(&spread, &reach);
  reach.ran_out = spread.ran_out;
  if (lens->island->total.given) {
    int before = reach.all->count;
    reach.all = run_with_digits(&spread, reach.all);
    reach.priced_out = reach.all->count < before;
    }
  reach.fault = find_fault(lens, &reach);
  return reach;
}

Cell reach_target(const Reach *reach, Target target) {
  Cell nearest = NO_CELL;
  const int *steps = reach->steps->cost;
  for (int i = 0; i < target.count; i++) {
    Cell cell = target.cells[i];
    if (target.whole && !reaches(reach, cell))
      return NO_CELL;
    if (reaches(reach, cell) && (nearest == NO_CELL || steps[cell] < steps[nearest]))
      nearest = cell;
  }
  bool too_large = target.whole && !in_patch(reach->patch, nearest) &&
                   steps[nearest] + target.count - 1 > reach->spare;
  return too_large ? NO_CELL : nearest;
}

int list_once(Cell *cells, int count, Cell cell) {
  for (int i = 0; i < count; i++)
    if (cells[i] == cell)
      return count;
  cells[count] = cell;
  return count + 1;
}

int list_way(const Reach *reach, Cell to, Cell *cells, int count) {
  for (Cell cell = to; cell != NO_CELL; cell = reach->steps->from[cell])
    if (!in_patch(reach->patch, cell))
      count = list_once(cells, count, cell);
  return count;
}

int reach_sample(const Lens *lens, const Reach *reach, Cell *cells) {
  const Patch *patch = reach->patch;
  int count = 0;
  for (int i = 0; i < reach->steps->count && patch->count + count < reach->extent.least; i++) {
    Cell cell = reach->steps->cells[i];
    if (reaches(reach, cell) && !in_patch(patch, cell))
      cells[count++] = cell;
  }
  for (int i = patch->body_count; i < patch->count; i++)
    count = list_way(reach, patch->cells[i], cells, count);
  if (heeds(lens, ANCHORED))
    count = list_way(reach, nearest_edge(lens, reach->all), cells, count);
  return count;
}
