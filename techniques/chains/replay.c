/* Tells a forcing chain. The net says which statements each branch needs; the solver then reaches
 * each of them with an ordinary technique, and so every line of a case is a step like any other. */
#include "chains/forcing.h"
#include "classic/classic.h"
#include "engine/proof.h"

typedef struct Branch {
  Fact assumption;
  FactList facts; /* what to reach, in order */
  bool clashes;
} Branch;

static Branch plan_branch(Why *why, Net *net, Literal assumption, const Forcing *forcing) {
  Branch branch = {literal_fact(net, assumption), .clashes = forcing->split == SPLIT_NONE};
  net_follow(net, assumption, forcing->statements);
  uint64_t *needed = NEW(why->arena, uint64_t, net->words);
  if (branch.clashes)
    needed = grounds_of(net, net->count);
  else
    net_add_grounds(net, needed, forcing->target / 2);
  for (int i = 1; i < net->trail_count; i++) {
    int candidate = net->trail[i];
    if (has_value(needed[candidate >> 6], candidate & 63))
      PUSH(why->arena, branch.facts,
           literal_fact(net, 2 * candidate + (net->truth[candidate] == IS_TRUE)));
  }
  return branch;
}

static bool is_reached(const Solver *solver, Fact fact) {
  return solver->broken || (fact.unknown != NO_UNKNOWN && grid_knows(solver->grid, fact) &&
                            (!is_single(fact.values) || is_placed(solver->grid, fact.unknown)));
}

/* With NO_UNKNOWN, whether the finding is a contradiction. */
static bool leads_to(const Finding *finding, Fact fact) {
  for (int i = 0; i < finding->conclusion_count; i++)
    if (finding->conclusions[i].unknown == fact.unknown)
      return !(finding->conclusions[i].values & ~fact.values);
  return !finding->conclusion_count && fact.unknown == NO_UNKNOWN;
}

/* The easiest finding that gives the fact; failing that, any that may bring it nearer. */
static const Finding *next_finding(Solver *solver, Fact fact, int variant) {
  static const Technique *const helpers[] = {&naked_single, &hidden_single, &pointing, &claiming,
                                             &naked_pair,   &hidden_pair,   &x_wing};
  const Finding *other = NULL;
  for (int h = 0; h < (variant & WITH_PATTERNS ? COUNT(helpers) : 2); h++) {
    if (helpers[h] == &naked_single && variant & ONE_DIGIT)
      continue;
    solver_scan(solver, helpers[h], ANY_DIFFICULTY);
    for (int i = 0; i < solver->scan.offers.count; i++) {
      const Finding *finding = solver->scan.offers.items[i];
      if (leads_to(finding, fact))
        return finding;
      other = other && finding->conclusion_count ? other : finding;
    }
  }
  return other;
}

static void reach(Solver *solver, Fact fact, int variant) {
  for (const Finding *finding;
       !is_reached(solver, fact) && (finding = next_finding(solver, fact, variant));)
    solver_apply(solver, finding, solver->grid->trail_count);
  solver->scan.offers.count = 0;
}

static Spot spot_of(const Why *why, Fact fact) {
  Values named = is_single(fact.values) ? fact.values : ~fact.values & why->model->digits;
  return (Spot){fact.unknown, least_value(named)};
}

/* The placed digit that took the target's digit from its cell, or NO_CELL. */
static Cell striker_of(const Grid *grid, Fact target) {
  for (int at = grid->last_change[target.unknown]; at >= 0; at = grid->trail[at].previous)
    if (grid->trail[at].removed & ~target.values & ~PLACED)
      return grid->trail[at].cause;
  return NO_CELL;
}

static void tell_branch(Why *why, const Branch *branch, Fact target, CellSet *strikers) {
  Solver *solver = why_solver(why);
  Checkpoint start = solver_checkpoint(solver);
  mark_candidate(why, MARK_FOCUS, spot_of(why, branch->assumption));
  solver_assume(solver, branch->assumption);
  for (int i = 0; i < branch->facts.count; i++)
    reach(solver, branch->facts.items[i], why->technique->variant);
  reach(solver, branch->clashes ? (Fact){NO_UNKNOWN, 0} : target, why->technique->variant);
  Cell striker =
      solver->broken || is_single(target.values) ? NO_CELL : striker_of(why->grid, target);
  if (striker != NO_CELL)
    cells_add(strikers, striker);
  why_case(why, start, branch->assumption, (Goal){&target, !solver->broken});
}

static void open_cases(Why *why, const Net *net, const Forcing *forcing) {
  if (forcing->split != SPLIT_UNIT) {
    Spot spot = net->candidates[forcing->source / (forcing->split == SPLIT_NONE ? 2 : 1)].spot;
    say(why,
        forcing->split == SPLIT_NONE ? "Test whether %c can be %s%v." : "%c is either %s%v or not.",
        spot.cell, forcing->split == SPLIT_NONE && forcing->source % 2 == 0 ? "anything but " : "",
        spot.digit);
    return;
  }
  const Unit *unit = &net->units[forcing->source];
  Spot spot = net->candidates[unit->members[0]].spot;
  if (unit->house) {
    CellSet places = cells_and(unit->house->set, why->grid->where[spot.digit]);
    premise_confined(why, unit->house, spot.digit, places);
    say(why, "The %v of %p is in %k.", spot.digit, unit->house, &places);
  } else {
    premise_as_is(why, spot.cell);
    say(why, "%c is %w.", spot.cell, why->values[spot.cell]);
  }
}

static int plan_branches(Why *why, Net *net, const Forcing *forcing, Branch *branches) {
  if (forcing->split == SPLIT_NONE) {
    branches[0] = plan_branch(why, net, forcing->source, forcing);
    return 1;
  }
  const Unit *unit = forcing->split == SPLIT_UNIT ? &net->units[forcing->source] : NULL;
  int count = unit ? unit->count : 2;
  for (int i = 0; i < count; i++)
    branches[i] =
        plan_branch(why, net, unit ? 2 * unit->members[i] + 1 : 2 * forcing->source + !i, forcing);
  return count;
}

void explain_forcing(Why *why) {
  const Forcing *forcing = (const Forcing *)why->notes;
  Net *net = net_new(why->grid, why->technique->variant);
  Fact target = literal_fact(net, forcing->target);
  Branch branches[MAX_SIZE];
  CellSet strikers = {{0}};
  int count = plan_branches(why, net, forcing, branches);
  open_cases(why, net, forcing);
  for (int i = 0; i < count; i++)
    tell_branch(why, &branches[i], target, &strikers);
  if (cells_any(strikers)) {
    say(why, "%c sees %K.", target.unknown, &strikers);
    cite_sight(why, only_cell(target.unknown), strikers);
  }
  say_conclusions(why, count == 1 ? " So " : " In every case, ", ".");
}
