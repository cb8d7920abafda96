/* Following the easy techniques as far as they go, for cases and for the complete search. */
#include "engine/solver.h"

/* Applies the offers from `first` on and drops them. Returns whether the grid changed or broke. */
static bool take_offers(Solver *solver, int first) {
  FindingList *offers = &solver->scan.offers;
  int seen_at = solver->grid->trail_count;
  for (int i = first; i < offers->count; i++)
    if (!offers->items[i]->conclusion_count)
      solver_apply(solver, offers->items[i], seen_at);
  for (int i = first; i < offers->count && !solver->broken; i++)
    solver_apply(solver, offers->items[i], seen_at);
  offers->count = first;
  return solver->broken || solver->grid->trail_count > seen_at;
}

static bool run_round(Solver *solver, Agenda *agenda, Propagation how) {
  Scan *scan = &solver->scan;
  int first = scan->offers.count;
  agenda_update(agenda);
  scan->work += 4;
  for (Rung *rung = agenda->rungs; rung < agenda->rungs + agenda->rung_count; rung++) {
    if (rung->technique->difficulty > how.limit)
      break;
    if (rung->word_count <= 1 && !rung->due[0])
      continue;
    rung_scan(rung, scan, false);
    if (how.order == EASIEST_FIRST && scan->offers.count > first)
      break;
  }
  return scan->offers.count > first && take_offers(solver, first);
}

bool solver_propagate(Solver *solver, Agenda *agenda, Propagation how) {
  /* A finder that reasons by cases is in the middle of its own scan. */
  Scan *scan = &solver->scan;
  const Technique *technique = scan->technique;
  const void *primitive = scan->primitive;
  int limit = scan->limit;

  scan->limit = how.limit;
  bool going = !solver->broken;
  for (int round = 0; going && (!how.rounds || round < how.rounds); round++)
    going = run_round(solver, agenda, how) && !solver->broken;

  scan->technique = technique;
  scan->primitive = primitive;
  scan->limit = limit;
  return !going;
}
