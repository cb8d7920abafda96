/* An island that has all the cells it may have is closed off by sea. So is any exit that would make
 * it too large, by the land that comes with it or by its digit.
 *
 *     ? ? ? ?          ? # # ?
 *     ? 2 . ?    so    # 2 . #          3 . ? .    so    3 . # .
 *     ? ? ? ?          ? # # ?
 */
#include "islands/words.h"

static void argue_finished(Lens *lens) {
  const Patch *patch = patch_of_island(lens);
  Extent extent = extent_of(lens, patch);
  lens->refuted = extent.count > extent.most;
  if (extent.count != extent.most)
    return;
  lens->difficulty += extent.most_by == BY_TOTAL ? 6 : 0;
  for (int i = 0; i < patch->rim_count && !is_full(lens); i++)
    if (is_exit(patch, patch->rim[i]))
      claim_sea(lens, patch->rim[i]);
}

static void find_finished(Scan *scan) {
  argue_island(scan, argue_finished);
}

static void explain_finished(Why *why) {
  Lens *lens = prove_island(why, argue_finished);
  if (!why->wording)
    return;
  const Patch *patch = patch_of_island(lens);
  mark_patch(why, patch);
  say_most(why, lens, patch);
  bool by_total = extent_of(lens, patch).most_by == BY_TOTAL;
  if (why->conclusion_count)
    say_conclusions(why, by_total ? " It can grow no further, so " : " It is complete, so ", ".");
  else if (!by_total)
    say(why, " But it already has %n cells.", patch->count);
}

const Technique finished_island = {
    .name = "finished-island",
    .title = "Finished island",
    .difficulty = 10,
    .use = USE_QUICK,
    .over = &island_primitive,
    .find = find_finished,
    .explain = explain_finished,
    .lesson =
        {"When an island has all its cells, every cell that touches it is sea.",
         "One more cell of land at its side would make it too large, or add too much to its total.",
         "Start with the clues of 1, and count an island again each time that it grows."},
};

static bool is_too_large(Lens *lens, const Patch *patch) {
  Extent extent = extent_of(lens, patch);
  return extent.count > extent.most;
}

static void argue_overshoot(Lens *lens) {
  Patch *patch = patch_of_island(lens);
  Extent extent = extent_of(lens, patch);
  PatchMark mark = patch_mark(patch);
  for (int i = 0; i < mark.rim_count && extent.count < extent.most; i++) {
    Cell cell = patch->rim[i];
    if (!is_exit(patch, cell) || !is_wanted(lens, cell))
      continue;
    patch_take(lens, patch, cell);
    bool too_large = is_too_large(lens, patch);
    patch_undo(patch, mark);
    if (too_large)
      claim_sea_alone(lens, cell);
  }
}

static void find_overshoot(Scan *scan) {
  argue_island(scan, argue_overshoot);
}

static void explain_overshoot(Why *why) {
  Lens *lens = prove_island(why, argue_overshoot);
  if (!why->wording)
    return;
  Cell cell = settled_cells(why)[0];
  Patch *patch = patch_of_island(lens);
  int count = patch->count;
  mark_patch(why, patch);
  patch_take(lens, patch, cell);
  mark_cells(why, MARK_CONTRAST, patch->cells + count + 1, patch->count - count - 1);
  say(why, "If %c were %h, it would join ", cell, lens->colour);
  if (patch->count > count + 1)
    say(why, "%L to ", patch->cells + count + 1, patch->count - count - 1);
  say(why, "%p, making %n cells. ", lens->island, patch->count);
  say_most(why, lens, patch);
  say_conclusions(why, " So ", ".");
}

const Technique island_overshoot = {
    .name = "island-overshoot",
    .title = "Too much for the island",
    .difficulty = 18,
    .use = USE_QUICK,
    .over = &island_primitive,
    .find = find_overshoot,
    .explain = explain_overshoot,
    .lesson = {"A cell beside an island is sea if the island could not bear to take it.",
               "As land it would join the island, with its digit and with all the land that it "
               "touches, and take the island past its size or its total.",
               "Look for gaps of one cell between an island and loose land, and for large digits "
               "beside an island with a small total."},
};
