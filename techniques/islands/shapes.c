/* An island with few shapes left is listed in full. A cell in every shape is land, and one that
 * borders every shape is sea. With a total, each shape is tried with its digits too, and digits and
 * letters that no shape supports go.
 *
 *     # # # ?          # # # ?
 *     # 3 ? ?    so    # 3 ? ?          The 3 is a corner or a straight line of three; ...
 *     # ? ? ?          # ? ? ?
 */
#include "islands/filling.h"
#include "islands/words.h"

enum { PLAIN, WITH_DIGITS };
/* A reader has to try every shape, so those that fail count too. */
enum { MOST_SHAPES = 8, MOST_TRIED = 20, MOST_STEPS = 120, MOST_ADDED = 8 };

typedef struct Outline {
  Cell added[MOST_ADDED];
  int count;
  int first_set, set_count;
} Outline;

typedef enum Flaw {
  NO_FLAW,
  MAKES_POOL,
  MAKES_CHECKERBOARD,
  MISSES_EDGE,
  MISSES_TOTAL,
  FLAW_COUNT
} Flaw;

typedef struct Census {
  Lens *lens;
  Reach reach;
  Patch *patch;
  int base, spare; /* how many cells every shape starts with, and may add */
  Cell outposts[MOST_ADDED];
  int outpost_count;

  Outline shapes[MOST_SHAPES];
  int count, tried, steps;
  int flawed[FLAW_COUNT];
  bool given_up;

  /* What all shapes have in common. */
  Cell inside[MOST_ADDED], *around;
  int inside_count, around_count;
  Values sizes;
  Fillings fillings;
  Values digits[MAX_SIZE * MAX_SIZE]; /* by cell, for those that have been in a shape */
} Census;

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

static void take_census(Lens *lens, Census *census, Cell *around) {
  *census =
      (Census){.lens = lens, .reach = reach_of(lens, UNHINDERED), .fillings.room = MOST_FILLINGS};
  census->around = around;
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

static void claim_digits(Lens *lens, const Census *census) {
  for (int i = 0; i < census->base + census->inside_count; i++) {
    Cell cell = i < census->base ? census->patch->cells[i] : census->inside[i - census->base];
    claim(lens, cell, census->digits[cell]);
  }
  claim_letters(lens, census->fillings.letters);
}

static void argue(Lens *lens) {
  Census census;
  Cell around[MOST_CONCLUSIONS];
  take_census(lens, &census, around);
  if (census.given_up)
    return;
  lens->difficulty += census.count + census.tried / 2 + census.fillings.count / 2;
  lens->refuted = !census.count;
  if (lens->refuted)
    return;
  for (int i = 0; i < census.inside_count; i++)
    claim_own(lens, census.patch, census.inside[i]);
  for (int i = 0; i < census.around_count; i++)
    claim_sea(lens, around[i]);
  if (lens->variant == WITH_DIGITS)
    claim_digits(lens, &census);
  else if (lens->island->size == SIZE_DIGIT)
    claim(lens, lens->island->cell, census.sizes);
}

static void find(Scan *scan) {
  const Island *island = scan->primitive;
  if (scan->technique->variant == PLAIN || island->total.given)
    argue_island(scan, argue);
}

static void say_flaws(Why *why, const Census *census) {
  static const char *const flaws[FLAW_COUNT] = {NULL, "leave a 2x2 pool at its side",
                                                "make a checkerboard", "not reach the edge",
                                                "not make the total with different digits"};
  int said = 0;
  for (int flaw = NO_FLAW + 1; flaw < FLAW_COUNT; flaw++)
    if (census->flawed[flaw])
      say(why, "%s %n would %s",
          said++          ? " and"
          : census->count ? " Of its other shapes,"
                          : " Of its shapes,",
          census->flawed[flaw], flaws[flaw]);
  say(why, said ? "." : "");
}

static void say_shapes(Why *why, Lens *lens, const Census *census) {
  say(why, " It can be completed in %s%n way%z%s", census->count == 1 ? "just " : "", census->count,
      census->count, census->count ? ": " : "");
  for (int i = 0; i < census->count; i++) {
    const Outline *shape = &census->shapes[i];
    say(why, "%s", !i ? "" : i + 1 < census->count ? "; " : "; or ");
    say(why, shape->count ? "with %L" : "as it is", shape->added, shape->count);
    mark_cells(why, MARK_CONTRAST, shape->added, shape->count);
    if (shape->set_count) {
      say(why, " (");
      say_fillings(why, lens, census->fillings.sets + shape->first_set, shape->set_count);
      say(why, ")");
    }
  }
  say(why, ".");
}

static void explain(Why *why) {
  Lens *lens = prove_island(why, argue);
  if (!why->wording)
    return;
  const Patch *own = patch_of_island(lens);
  mark_patch(why, own);
  if (lens->variant == WITH_DIGITS) {
    say_sum_clue(why, lens);
    say(why, lens->island->size == SIZE_DIGIT ? ", and its clue's digit is its size." : ".");
  } else {
    say_extent(why, lens, own);
  }
  if (own->count > own->body_count)
    say(why, " It must take in %L.", own->cells + own->body_count, own->count - own->body_count);
  Census census;
  Cell around[MOST_CONCLUSIONS];
  take_census(lens, &census, around);
  say_shapes(why, lens, &census);
  say_flaws(why, &census);
  if (why->conclusion_count)
    say_conclusions(why, census.count == 1 ? " So " : " In each of these ways, ", ".");
}

const Technique island_shapes = {
    .name = "island-shapes",
    .title = "Island shapes",
    .difficulty = 32,
    .use = USE_THOROUGH,
    .over = &island_primitive,
    .variant = PLAIN,
    .find = find,
    .explain = explain,
    .lesson = {"When an island has only a few shapes left, a cell in all of them is land, and a "
               "cell that borders all of them is sea.",
               "One of the shapes is the true one, and a finished island has sea all round it.",
               "Pick an island that is nearly finished or tightly hemmed in, and sketch each way."},
};

const Technique island_fillings = {
    .name = "island-fillings",
    .title = "Shapes with digits",
    .difficulty = 36,
    .use = USE_THOROUGH,
    .over = &island_digits_primitive,
    .variant = WITH_DIGITS,
    .find = find,
    .explain = explain,
    .lesson =
        {"Try each shape of an island with the digits that its cells can hold. What all the "
         "shapes that make the total agree on is true.",
         "Each shape is a killer cage, and one of them is the true one.",
         "Pick an island with a small total, or one whose surroundings are mostly filled in."},
};
