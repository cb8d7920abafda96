/* Sudoku Explainer takes one step at a time: the cheapest of the first kind, in a fixed order, that
 * has any. Only the dearest step counts, so here all the steps of that kind that cost no more than
 * the rating so far are taken together. */
#include "engine/se.h"

#include "cases/trial.h"
#include "chains/chains.h"
#include "classic/classic.h"
#include "classic/sight.h"
#include "engine/search.h"

typedef struct Price {
  const Technique *technique;
  int difficulty;        /* of its cheapest finding, or 0 for the technique's own */
  int variant;           /* or 0 for the technique's own */
  bool or_next;          /* it is of one kind with the next: the cheapest of both is taken */
  const Technique *full; /* it adds nothing once this one is paid for */
} Price;

enum {
  ANY_TURBOT = 2,
  ANY_FORCING = FROM_CANDIDATES | FROM_CELLS | FROM_HOUSES | DYNAMIC | WITH_PATTERNS,
};

static const Price prices[] = {
    {.technique = &hidden_single},
    {&direct_pointing, .full = &pointing},
    {&direct_hidden_pair, .full = &hidden_pair},
    {.technique = &naked_single},
    {&direct_hidden_triple, .full = &hidden_triple},
    {.technique = &pointing},
    {.technique = &claiming},
    {.technique = &naked_pair},
    {.technique = &x_wing},
    {.technique = &hidden_pair},
    {.technique = &naked_triple},
    {.technique = &swordfish},
    {.technique = &hidden_triple},
    {&skyscraper, .variant = ANY_TURBOT},
    {.technique = &xy_wing},
    {.technique = &xyz_wing},
    {&unique_rectangle, .or_next = true},
    {.technique = &unique_loop},
    {.technique = &naked_quad},
    {.technique = &jellyfish},
    {.technique = &hidden_quad},
    {.technique = &three_link_x_chain},
    {.technique = &wxyz_wing},
    {.technique = &bivalue_grave},
    {.technique = &four_link_x_chain},
    {.technique = &vwxyz_wing},
    {.technique = &aligned_pair},
    {.technique = &uvwxyz_wing},
    {&xy_chain, 65, CELL_LINKS | ONLY_LOOPS | LOOPS_BETWEEN_CELLS, .or_next = true},
    {&long_x_chain, 66, HOUSE_LINKS, .or_next = true},
    {&alternating_chain, .variant = HOUSE_LINKS | CELL_LINKS | LOOPS_BETWEEN_CELLS},
    {.technique = &tuvwxyz_wing},
    {.technique = &aligned_triple},
    {.technique = &nishio},
    {&cell_forcing_chain, .variant = FROM_CELLS | FROM_HOUSES | NOT_FROM_PAIRS},
    {.technique = &dynamic_chain},
    {.technique = &pattern_chain},
    {&pattern_chain, 95, .variant = ANY_FORCING | WITH_CHAINS},
    {&pattern_chain, 100, .variant = ANY_FORCING | WITH_CHAINS | WITH_FORKS},
    {&pattern_chain, 105, .variant = ANY_FORCING | WITH_NETS},
    {&pattern_chain, 105, .variant = ANY_FORCING | WITH_NETS | WITH_NESTED},
};

enum {
  RUNGS = COUNT(prices),
  PATIENCE = 10, /* times the budget of a walkthrough; a 9x9 rated 11.9 needs about one */
};

typedef struct Rater {
  Technique techniques[RUNGS];
  Agenda *agenda;
} Rater;

static Agenda *rating_agenda(Solver *solver) {
  Rater *rater = grid_memo(solver->grid, prices, sizeof *rater);
  if (rater->agenda)
    return rater->agenda;
  const Technique *listed[RUNGS];
  for (int i = 0; i < RUNGS; i++) {
    Technique *technique = &rater->techniques[i];
    *technique = *prices[i].technique;
    technique->difficulty = prices[i].difficulty ? prices[i].difficulty : technique->difficulty;
    technique->variant = prices[i].variant ? prices[i].variant : technique->variant;
    listed[i] = technique;
  }
  return rater->agenda = agenda_new(solver->arena, solver->grid, listed, RUNGS);
}

static int cheapest_offer(const Scan *scan) {
  int cheapest = ANY_DIFFICULTY;
  for (int i = 0; i < scan->offers.count; i++)
    cheapest = smaller(cheapest, scan->offers.items[i]->difficulty);
  return cheapest;
}

/* Leaves the offers of the first kind that has any in the scan. The steps before the uniqueness
 * arguments prove the solution unique if they finish; from there on that must be known. */
static void scan_in_order(Solver *solver, Agenda *agenda, int rating, int most) {
  Scan *scan = &solver->scan;
  scan->limit = most;
  scan->plenty = rating;
  agenda_update(agenda);
  for (int r = 0; r < RUNGS && has_budget(solver); r++) {
    const Technique *technique = agenda->rungs[r].technique;
    if (technique->needs_uniqueness && solver_verdict(solver, USUAL_BUDGET) != VERDICT_UNIQUE)
      return;
    if (technique->difficulty <= scan->limit &&
        !(prices[r].full && prices[r].full->difficulty <= rating))
      rung_scan(&agenda->rungs[r], scan, true);
    if (scan->offers.count && !prices[r].or_next)
      return;
    if (scan->offers.count)
      scan->limit = larger(rating, cheapest_offer(scan));
  }
}

/* Returns the rating with these steps in it, or 0 if there are none. */
static int take_steps(Solver *solver, Agenda *agenda, int rating, int most) {
  FindingList *offers = &solver->scan.offers;
  scan_in_order(solver, agenda, rating, most);
  if (!offers->count)
    return 0;
  rating = larger(rating, cheapest_offer(&solver->scan));
  for (int i = 0, seen_at = solver->grid->trail_count; i < offers->count; i++)
    if (offers->items[i]->difficulty <= rating)
      solver_apply(solver, offers->items[i], seen_at);
  offers->count = 0;
  return rating;
}

int se_rating_up_to(Solver *solver, int most) {
  if (!is_classic(solver->model))
    return 0;
  Agenda *agenda = rating_agenda(solver);
  agenda_fill(agenda);
  solver->scan.offers.count = 0;
  solver->budget *= PATIENCE;
  int rating = hidden_single.difficulty;
  while (rating && !solver->broken && cells_any(solver->grid->open))
    rating = take_steps(solver, agenda, rating, most);
  solver->budget /= PATIENCE;
  solver->scan.plenty = 0;
  if (rating)
    solver->verdict = solver->broken ? VERDICT_BROKEN : VERDICT_UNIQUE;
  return solver->broken ? 0 : rating;
}

int se_rating(Solver *solver) {
  return se_rating_up_to(solver, ANY_DIFFICULTY);
}
