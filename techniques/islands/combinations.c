/* An island without repeats is a killer cage whose last cells are not placed yet. List the sets of
 * digits that make its total, for each size that it may have. Digits and letters that are in no set
 * go, and a neighbour that has no digit to offer is sea. A digit that is in every set must lie
 * somewhere within reach, as it must in a house. */
#include "islands/filling.h"
#include "islands/words.h"
#include "shading/gathering.h"

enum { PER_SET = 2, MOST_SETS = 9 };

typedef struct Menu {
  Reach reach;
  Fillings fillings;
  /* For the island's own cells, and then for the first, second and later cells that it adds. */
  Values candidates[MAX_SIZE], supported[MAX_SIZE];
} Menu;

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

/* False if there is nothing to be read off. */
static bool draw_up(Lens *lens, Menu *menu) {
  if (!heeds(lens, DISTINCT) || !lens->island->total.given)
    return false;
  *menu = (Menu){.reach = reach_of(lens, UNHINDERED), .fillings.room = MOST_SETS};
  Extent extent = menu->reach.extent;
  if (extent.count > extent.most)
    return false;
  list_candidates(lens, menu);
  for (int size = extent.least; size <= smaller(extent.most, menu->reach.all->count); size++)
    fill_island(lens, menu->candidates, size, menu->supported, &menu->fillings);
  lens->difficulty += PER_SET * menu->fillings.count;
  return !menu->fillings.overflowed;
}

static void argue_sets(Lens *lens) {
  Menu menu;
  if (!draw_up(lens, &menu))
    return;
  lens->refuted = !menu.fillings.count;
  const Patch *patch = menu.reach.patch;
  for (int i = 0; i < patch->count; i++)
    claim(lens, patch->cells[i], menu.supported[i]);
  claim_letters(lens, menu.fillings.letters);
  for (int i = 0; i < patch->rim_count && patch->count == patch->body_count && menu.reach.spare;
       i++)
    if (!(look(lens, patch->rim[i]) & menu.supported[patch->count]))
      claim_sea(lens, patch->rim[i]);
}

static void find_sets(Scan *scan) {
  argue_island(scan, argue_sets);
}

static void say_own_digits(Why *why, Lens *lens, const Patch *patch) {
  Fact known[MAX_SIZE];
  int count = 0;
  for (int i = 0; i < patch->count; i++)
    if (look(lens, patch->cells[i]) != lens->model->digits)
      known[count++] = (Fact){patch->cells[i], look(lens, patch->cells[i])};
  if (patch->count > 1)
    say(why, " It holds %L%s", patch->cells, patch->count, count ? ", where" : ".");
  if (count)
    say(why, " %F.", known, count);
}

static void say_menu(Why *why, Lens *lens, const Menu *menu) {
  const Patch *patch = menu->reach.patch;
  mark_patch(why, patch);
  say_sum_clue(why, lens);
  say(why, lens->island->size == SIZE_DIGIT ? ", with no repeats, and its clue's digit is its size."
                                            : ", with no repeats.");
  say_own_digits(why, lens, patch);
  if (menu->reach.all->count > patch->count)
    say(why, " With the cells within its reach,");
  say(why, menu->fillings.count ? " it can only be " : " there is no way to make that");
  say_fillings(why, lens, menu->fillings.sets, menu->fillings.count);
  say(why, ".");
}

static void explain_sets(Why *why) {
  Lens *lens = prove_island(why, argue_sets);
  Menu menu;
  if (!why->wording || !draw_up(lens, &menu))
    return;
  say_menu(why, lens, &menu);
  for (int i = 0; i < why->conclusion_count; i++) {
    const UnknownInfo *info = unknown_info(why->model, why->conclusions[i].unknown);
    if (info->kind == UNKNOWN_SHADE)
      say(why, " %c has no digit that it could add.", info->subject);
  }
  if (why->conclusion_count)
    say_conclusions(why, " So ", ".");
}

const Technique island_combinations = {
    .name = "island-combinations",
    .title = "Island combinations",
    .difficulty = 19,
    .use = USE_QUICK,
    .over = &island_digits_primitive,
    .find = find_sets,
    .explain = explain_sets,
    .lesson = {"List the sets of different digits that can make an island's total. What is in none "
               "of them goes, and a neighbour with no digit from them is sea.",
               "An island without repeats is a killer cage, even while its shape is open.",
               "Start with totals that are very small or large, and with islands that lack only a "
               "cell or two."},
};

static CellSet places_for(Lens *lens, const Reach *reach, int digit) {
  CellSet places = {{0}};
  for (int i = 0; i < reach->all->count; i++)
    if (has_value(look(lens, reach->all->cells[i]), digit))
      cells_add(&places, reach->all->cells[i]);
  return places;
}

static Values needed_digits(const Fillings *fillings) {
  Values needed = fillings->count ? ~(Values)0 : 0;
  for (int i = 0; i < fillings->count; i++)
    needed &= fillings->sets[i];
  return needed;
}

static void claim_needed(Lens *lens, const Menu *menu, Values digits) {
  EACH_VALUE(digit, digits & needed_digits(&menu->fillings)) {
    CellSet places = places_for(lens, &menu->reach, digit);
    if (cells_count(places) == 1) {
      claim_own(lens, menu->reach.patch, cells_first(places));
      claim(lens, cells_first(places), value_bit(digit));
      continue;
    }
    EACH_CELL(cell, seeing_all(lens->model, places))
      claim(lens, cell, ~value_bit(digit));
  }
}

static void argue_needed(Lens *lens) {
  Menu menu;
  if (draw_up(lens, &menu))
    claim_needed(lens, &menu, (Values) * (const int *)lens->context);
}

/* Digits that have the same cells looking at all their places make one step. */
static void find_needed(Scan *scan) {
  const Island *island = scan->primitive;
  Lens lens = lens_for(scan, survey_of(scan->grid, island->colour), island);
  Menu menu;
  if (is_settled(lens.survey, island) || !draw_up(&lens, &menu))
    return;
  Values left = needed_digits(&menu.fillings);
  CellSet watchers[MAX_SIZE + 1];
  EACH_VALUE(digit, left)
    watchers[digit] = seeing_all(scan->model, places_for(&lens, &menu.reach, digit));
  while (left) {
    CellSet first = watchers[least_value(left)];
    Values alike = 0;
    EACH_VALUE(digit, left)
      alike |= cells_within(first, watchers[digit]) && cells_within(watchers[digit], first)
                   ? value_bit(digit)
                   : 0;
    claim_needed(&lens, &menu, alike);
    offer(scan, lens.difficulty, NOTES((int)alike));
    left &= ~alike;
  }
}

/* Cites what lets each loser see each place, and returns the digits that the step is about. */
static Values cite_sights(Why *why, Lens *lens, const Menu *menu, CellSet *all_places) {
  Values digits = 0;
  EACH_VALUE(digit, (Values)why->notes[0] & needed_digits(&menu->fillings)) {
    CellSet places = places_for(lens, &menu->reach, digit);
    for (const Fact *fact = why->conclusions; fact < why->conclusions + why->conclusion_count;
         fact++) {
      bool placed = cells_count(places) == 1;
      if (placed ? unknown_cell(why->model, fact->unknown) != cells_first(places)
                 : !is_digit(why->model, fact->unknown) || has_value(fact->values, digit))
        continue;
      digits |= value_bit(digit);
      *all_places = cells_or(*all_places, places);
      EACH_CELL(place, places) {
        mark_candidate(why, MARK_FOCUS, (Spot){place, digit});
        if (!placed)
          cite_link(why, fact->unknown, place);
      }
    }
  }
  return digits;
}

static void explain_needed(Why *why) {
  Lens *lens = prove_island(why, argue_needed);
  Menu menu;
  CellSet places = {{0}};
  if (!draw_up(lens, &menu))
    return;
  Values digits = cite_sights(why, lens, &menu, &places);
  if (!why->wording)
    return;
  say_menu(why, lens, &menu);
  say(why, " It needs %W, which it can find only at %k.", digits, &places);
  say_conclusions(why,
                  cells_count(places) > 1
                      ? " A cell that sees every such place cannot have that digit, so "
                      : " So ",
                  ".");
}

const Technique island_needs = {
    .name = "island-needs",
    .title = "Digit that an island needs",
    .difficulty = 30,
    .use = USE_THOROUGH,
    .over = &island_digits_primitive,
    .find = find_needed,
    .explain = explain_needed,
    .lesson = {"A digit in every combination of an island lies within its reach. With one place it "
               "goes there; otherwise a cell that sees all its places loses it.",
               "For that digit the island is like a house: it has to hold it somewhere.",
               "When an island has one or two combinations, look for each of their digits nearby."},
};
