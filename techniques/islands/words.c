#include "islands/words.h"

#include "core/prose.h"

void say_terms(Why *why, const Tally *tally) {
  if (tally->count > 1 && tally->count == value_count(tally->used))
    say(why, "%+ = ", tally->used);
  say(why, "%d", tally->sum);
}

void say_patch_sum(Why *why, Lens *lens, const Patch *patch, End end) {
  Tally tally = tally_patch(lens, patch, end);
  say(why, "%L %?{is|make} ", patch->cells, patch->count, patch->count);
  if (tally.sum != tally_patch(lens, patch, end == LOW ? HIGH : LOW).sum)
    say(why, end == LOW ? "at least " : "at most ");
  say_terms(why, &tally);
}

void say_sum_clue(Why *why, const Lens *lens, TotalEnd end) {
  say(why, "%p adds up to ", lens->island);
  say_clue_total(why, lens->values, &lens->island->total, end);
}

static void say_size(Why *why, Lens *lens, int cells, const char *hedge) {
  const Island *island = lens->island;
  if (island->size != SIZE_DIGIT) {
    say(why, "%p must have %n cell%z.", island, cells, cells);
    return;
  }
  Values sizes = look(lens, island->cell);
  if (sizes == lens->model->digits)
    say(why, "The digit in %c is the size of its %s, which has %s %n cell%z.", island->cell,
        island_noun(lens->colour), hedge, cells, cells);
  else if (is_single(sizes))
    say(why, "%c is %v, so its %s must have %n cell%z.", island->cell, least_value(sizes),
        island_noun(lens->colour), least_value(sizes), least_value(sizes));
  else
    say(why, "%f, so its %s has %s %n cell%z.", (Fact){island->cell, sizes},
        island_noun(lens->colour), hedge, cells, cells);
}

/* The sum that `cells` cells would make at the least or the most, against the total. */
static void say_by_total(Why *why, Lens *lens, const Patch *patch, int cells, End end) {
  Tally tally = tally_patch(lens, patch, end);
  while (tally.count < cells)
    tally_add(&tally, lens->model->digits);
  say_sum_clue(why, lens, end == LOW ? HIGH_END : LOW_END);
  say(why, ". ");
  if (cells == patch->count) {
    say_patch_sum(why, lens, patch, end);
    return;
  }
  say(why, "With %n more cell%z, %L would make at %s ", cells - patch->count, cells - patch->count,
      patch->cells, patch->count, end == LOW ? "least" : "most");
  say_terms(why, &tally);
}

void say_most(Why *why, Lens *lens, const Patch *patch) {
  Extent extent = extent_of(lens, patch);
  if (extent.most_by == BY_SIZE) {
    say_size(why, lens, extent.most, "at most");
  } else if (extent.most_by == BY_DISTINCT) {
    say(why, "No digit repeats in %p, so it has at most %n cells.", lens->island, extent.most);
  } else if (extent.most_by == BY_TOTAL) {
    say_by_total(why, lens, patch, larger(extent.most + 1, patch->count), LOW);
    if (extent.most > extent.count)
      say(why, ", so it has at most %n cells.", extent.most);
    else
      say(why, ", which is too much.");
  } else {
    say(why, "%p can have no more cells than the grid has.", lens->island);
  }
}

void say_least(Why *why, Lens *lens, const Patch *patch) {
  Extent extent = extent_of(lens, patch);
  if (extent.least_by != BY_TOTAL) {
    say_size(why, lens, extent.least, "at least");
    return;
  }
  Tally high = tally_patch(lens, patch, HIGH);
  if (high.sum >= look_total(lens).least) {
    say_patch_sum(why, lens, patch, HIGH);
    say(why, ", but the total of %p is %s, which cannot be %d. So it needs another cell.",
        lens->island, total_label(why->arena, &lens->island->total), high.sum);
    return;
  }
  say_by_total(why, lens, patch, extent.least - 1, HIGH);
  say(why, ", so it needs at least %n cells.", extent.least);
}

void say_extent(Why *why, Lens *lens, const Patch *patch) {
  Extent extent = extent_of(lens, patch);
  bool by_size = extent.least_by == BY_SIZE && extent.most_by == BY_SIZE;
  if (by_size && lens->island->size == SIZE_DIGIT && extent.least < extent.most) {
    say(why, "%c gives the size of its %s, and is %w.", lens->island->cell,
        island_noun(lens->colour), look(lens, lens->island->cell));
    return;
  }
  bool needs = extent.least_by != BY_NOTHING && !by_size;
  if (needs)
    say_least(why, lens, patch);
  if (extent.most_by != BY_NOTHING) {
    say(why, needs ? " " : "");
    say_most(why, lens, patch);
  } else if (!needs) {
    say(why, "%p is hemmed in.", lens->island);
  }
}

static const char *others(const Why *why, const Lens *lens) {
  return phrase(why->model, "other %ss%s", island_noun(lens->colour),
                heeds(lens, CORNERS) ? " and their corners" : "");
}

void say_duty(Why *why, const Reach *reach) {
  say(why, reach->duty == reach->outpost ? "join up with %c" : "reach the edge of the grid",
      reach->duty);
}

void say_spare(Why *why, Lens *lens, const Reach *reach) {
  const Island *island = lens->island;
  say(why, "%p ", island);
  if (reach->priced_out || (reach->ran_out && reach->extent.most_by == BY_TOTAL)) {
    say(why, "adds up to ");
    say_clue_total(why, lens->values, &island->total, HIGH_END);
    say(why, reach->priced_out ? ", too little for the digits on the way" : ", and so ");
  }
  if (reach->priced_out)
    return;
  if (!reach->ran_out)
    say(why, "has no way through");
  else if (!reach->spare)
    say(why, "is complete");
  else
    say(why, "has %s %n cell%z to spare",
        island->size > 0 && why->case_start < 0 ? "only" : "at most", reach->spare, reach->spare);
  if (reach->duty != NO_CELL) {
    say(why, " and must ");
    say_duty(why, reach);
  } else if (heeds(lens, ONE_CLUE)) {
    say(why, reach->ran_out ? " and must keep clear of %s" : " that is clear of %s",
        others(why, lens));
  } else if (reach->ran_out && reach->spare && lens->rests_on_sea) {
    say(why, " and must go round the %h", other_colour(lens->colour));
  }
}

void say_task(Why *why, Lens *lens, Fault fault) {
  Reach reach = reach_of(lens, UNHINDERED);
  mark_patch(why, reach.patch);
  if (fault == CRAMPED) {
    say_least(why, lens, reach.patch);
    return;
  }
  if (reach.extent.most_by != BY_NOTHING) {
    say_most(why, lens, reach.patch);
    say(why, " It has %n already, and ", reach.extent.count);
  } else {
    say(why, "%p ", lens->island);
  }
  if (fault == STRANDED)
    say(why, "must still join up with %c, which belongs to it.", reach.outpost);
  else
    say(why, "must reach the edge of the grid.");
}

static void say_fault(Why *why, const Lens *lens, const Reach *reach) {
  if (reach->fault == CRAMPED)
    say(why, "have room for only %n cell%z", reach->all->count, reach->all->count);
  else
    say(why, "have no way there%s",
        reach->priced_out ? " within its total"
        : reach->ran_out  ? " that is short enough"
                          : "");
  if (heeds(lens, ONE_CLUE))
    say(why, ", keeping clear of %s", others(why, lens));
}

Cell *settled_cells(const Why *why) {
  Cell *cells = NEW(why->arena, Cell, why->conclusion_count + 1);
  for (int i = 0; i < why->conclusion_count; i++)
    cells[i] = unknown_cell(why->model, why->conclusions[i].unknown);
  return cells;
}

void mark_patch(Why *why, const Patch *patch) {
  mark_cells(why, MARK_FOCUS, patch->cells, patch->count);
}

void say_failure(Why *why, Lens *lens, Hindrance hindrance, const char *supposing) {
  say_task(why, lens, reach_of(lens, hindrance).fault);
  say(why, " %s ", supposing);
  Reach reach = reach_of(lens, hindrance);
  say_fault(why, lens, &reach);
  say(why, ".");
}
