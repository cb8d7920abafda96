#include "islands/census.h"

static bool would_be_sea(Census *census, Cell cell) {
  return census->patch->state[cell]
             ? is_exit(census->patch, cell)
             : look_colour(census->lens, cell) == other_colour(census->lens->colour);
}

static bool makes_pool(Census *census) {
  const Patch *patch = census->patch;
  const Cell(*neighbours)[4] = census->lens->model->layout.neighbours;
  for (int i = 0; i < patch->rim_count; i++)
    for (int way = UP; way <= LEFT && is_exit(patch, patch->rim[i]); way++) {
      Cell one = neighbours[patch->rim[i]][way], other = neighbours[patch->rim[i]][(way + 1) % 4];
      if (one != NO_CELL && other != NO_CELL && would_be_sea(census, one) &&
          would_be_sea(census, other) && would_be_sea(census, one + other - patch->rim[i]))
        return true;
    }
  return false;
}

static bool makes_checkerboard(Census *census) {
  const Patch *patch = census->patch;
  const Layout *layout = &census->lens->model->layout;
  for (int i = 0; i < patch->count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell cell = patch->cells[i], corner = cell_beside(layout, cell, SIDES + way);
      if (corner != NO_CELL && !in_patch(patch, cell_beside(layout, cell, way)) &&
          !in_patch(patch, cell_beside(layout, cell, (way + 1) % SIDES)) &&
          (in_patch(patch, corner) || look_colour(census->lens, corner) == census->lens->colour))
        return true;
    }
  return false;
}

static bool touches_edge(const Census *census) {
  for (int i = 0; i < census->patch->count; i++)
    if (on_edge(&census->lens->model->layout, census->patch->cells[i]))
      return true;
  return false;
}

static bool takes_digits(Census *census) {
  const Patch *patch = census->patch;
  Values candidates[MAX_SIZE], supported[MAX_SIZE] = {0};
  for (int i = 0; i < patch->count; i++)
    candidates[i] = look(census->lens, patch->cells[i]);
  int count = fill_island(census->lens, candidates, patch->count, supported, &census->fillings);
  for (int i = 0; i < patch->count; i++)
    census->digits[patch->cells[i]] |= supported[i];
  census->given_up |= census->fillings.overflowed;
  return count;
}

static Flaw find_flaw(Census *census) {
  if (heeds(census->lens, ANCHORED) && !touches_edge(census))
    return MISSES_EDGE;
  if (heeds(census->lens, CORNERS) && makes_checkerboard(census))
    return MAKES_CHECKERBOARD;
  if (heeds(census->lens, NO_POOL) && makes_pool(census))
    return MAKES_POOL;
  return census->lens->variant == WITH_DIGITS && !takes_digits(census) ? MISSES_TOTAL : NO_FLAW;
}

static int keep_if(Cell *cells, int count, const Patch *patch, bool (*test)(const Patch *, Cell)) {
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (test(patch, cells[i]))
      cells[kept++] = cells[i];
  return kept;
}

static void enrol(Census *census, int first_set) {
  const Patch *patch = census->patch;
  Outline *shape = &census->shapes[census->count];
  *shape = (Outline){.count = patch->count - census->base,
                     .first_set = first_set,
                     .set_count = census->fillings.count - first_set};
  for (int i = 0; i < shape->count; i++)
    shape->added[i] = patch->cells[census->base + i];
  if (!census->count++) {
    for (int i = 0; i < shape->count; i++)
      census->inside[census->inside_count++] = shape->added[i];
    census->around_count = patch_exits(patch, census->around, MOST_CONCLUSIONS);
  }
  census->inside_count = keep_if(census->inside, census->inside_count, patch, in_patch);
  census->around_count = keep_if(census->around, census->around_count, patch, is_exit);
  census->sizes |= value_bit(patch->count);
}

static void try_shape(Census *census) {
  for (int i = 0; i < census->outpost_count; i++)
    if (!in_patch(census->patch, census->outposts[i]))
      return;
  int first_set = census->fillings.count;
  Flaw flaw = find_flaw(census);
  census->flawed[flaw]++;
  census->given_up |= ++census->tried > MOST_TRIED || (!flaw && census->count == MOST_SHAPES);
  if (!flaw && !census->given_up)
    enrol(census, first_set);
}

/* Each shape is met once: the cells of the rim before `first` are sea from here on. */
static void grow(Census *census, int first) {
  Patch *patch = census->patch;
  Extent extent = extent_of(census->lens, patch);
  census->given_up |= ++census->steps > MOST_STEPS;
  if (extent.count > extent.most)
    return;
  census->given_up |= extent.count > census->base + MOST_ADDED;
  if (extent.count >= extent.least && !census->given_up)
    try_shape(census);
  PatchMark mark = patch_mark(patch);
  for (int i = first; i < mark.rim_count && extent.count < extent.most && !census->given_up; i++) {
    if (!reaches(&census->reach, patch->rim[i]))
      continue;
    patch_take(census->lens, patch, patch->rim[i]);
    grow(census, i + 1);
    patch_undo(patch, mark);
  }
}

void take_census(Lens *lens, Census *census) {
  *census =
      (Census){.lens = lens, .reach = reach_of(lens, UNHINDERED), .fillings.room = MOST_FILLINGS};
  const Patch *own = census->reach.patch;
  census->given_up = census->reach.extent.least > own->body_count + MOST_ADDED ||
                     (lens->variant == WITH_DIGITS && !heeds(lens, DISTINCT));
  for (int i = own->body_count; i < own->count && !census->given_up; i++)
    census->outposts[census->outpost_count++] = own->cells[i];
  census->patch = patch_from(lens, lens->island->cell);
  census->base = census->patch->count;
  if (!census->given_up)
    grow(census, 0);
  add_work(lens, 8 * census->tried);
}
