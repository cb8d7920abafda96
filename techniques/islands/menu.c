#include "islands/menu.h"

#include "islands/words.h"

enum { PER_SET = 2, MOST_SETS = 9 };

/* The n-th cell that an island adds is no more than n steps away. */
static void list_candidates(Lens *lens, Menu *menu) {
  const Reach *reach = &menu->reach;
  int own = reach->patch->count;
  for (int i = 0; i < own; i++)
    menu->candidates[i] = look(lens, reach->patch->cells[i]);
  for (int i = 0; i < reach->all->count; i++) {
    Cell cell = reach->all->cells[i];
    if (!in_patch(reach->patch, cell))
      menu->candidates[own + reach->steps->cost[cell] - 1] |= look(lens, cell);
  }
  for (int i = own + 1; i < reach->extent.most; i++)
    menu->candidates[i] |= menu->candidates[i - 1];
}

bool menu_draw_up(Lens *lens, Menu *menu) {
  if (!heeds(lens, DISTINCT) || !lens->island->total.given)
    return false;
  *menu = (Menu){.reach = reach_of(lens, UNHINDERED), .fillings.room = MOST_SETS};
  Extent extent = menu->reach.extent;
  if (extent.count > extent.most)
    return false;
  list_candidates(lens, menu);
  for (int size = extent.least; size <= smaller(extent.most, menu->reach.all->count); size++)
    fill_island(lens, menu->candidates, size, menu->supported, &menu->fillings);
  lens->difficulty +=
      extent.most == 1 || menu->reach.all->count == 1 ? 0 : PER_SET * menu->fillings.count;
  return !menu->fillings.overflowed;
}

static void say_own_digits(Why *why, Lens *lens, const Patch *patch) {
  Fact open[MAX_SIZE];
  Values settled = 0;
  int count = 0;
  for (int i = 0; i < patch->count; i++) {
    Values digits = look(lens, patch->cells[i]);
    if (is_single(digits) && patch->count > 1)
      settled |= digits;
    else if (digits != lens->model->digits)
      open[count++] = (Fact){patch->cells[i], digits};
  }
  if (patch->count > 1)
    say(why, settled ? " It holds %L, with %W so far." : " It holds %L.", patch->cells,
        patch->count, settled);
  if (count)
    say(why, " %F.", open, count);
}

void say_menu(Why *why, Lens *lens, const Menu *menu) {
  const Patch *patch = menu->reach.patch;
  bool alone = menu->reach.all->count == 1;
  mark_patch(why, patch);
  say_sum_clue(why, lens, WHOLE_TOTAL);
  say(why, alone ? ", and can have no cell but that one" : ", with no repeats");
  say(why, lens->island->size == SIZE_DIGIT ? ". Its clue's digit is its size." : ".");
  say_own_digits(why, lens, patch);
  if (alone && menu->fillings.count)
    return;
  if (menu->reach.all->count > patch->count)
    say(why, " With the cells within its reach,");
  say(why, menu->fillings.count ? " that leaves only " : " there is no way to make that total");
  say_fillings(why, lens, menu->fillings.sets, menu->fillings.count);
  say(why, ".");
}
