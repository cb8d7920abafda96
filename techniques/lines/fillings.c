/* A few cells that are tied together, by one rule or several, can be filled in only a few ways. A
 * candidate that is in none of the ways goes, and so does one elsewhere that every way rules out.
 *
 *   [ ] * [ ] * [ ]       two black dots in a row: 1-2-4, 2-4-8, 4-2-1 or 8-4-2,
 *                         so the rest of the row has no 2 or 4 */
#include "lines/ties.h"

#include <string.h>

enum { DIFFICULTY = 40, FEWEST_CELLS = 3, MOST_CELLS = 6, MOST_WAYS = 12, MOST_BONDS = 64 };

/* What one cell of a cluster demands of a later one: a strand, or else only to differ. */
typedef struct Bond {
  int from, to;
  const Strand *strand;
} Bond;

typedef struct Cluster {
  Cell cells[MOST_CELLS];
  int count;
  Bond bonds[MOST_BONDS]; /* in the order of `to` */
  int bond_count;
  int ways[MOST_WAYS + 1][MOST_CELLS];
  int way_count, nodes;
} Cluster;

static void add_bond(Cluster *cluster, int from, const Strand *strand) {
  if (cluster->bond_count < MOST_BONDS)
    cluster->bonds[cluster->bond_count++] = (Bond){from, cluster->count, strand};
}

static void add_cell(Cluster *cluster, const Grid *grid, const Web *web, Cell cell) {
  for (int from = 0; from < cluster->count; from++) {
    const StrandList *strands = &web->from[cluster->cells[from]];
    for (int i = 0; i < strands->count; i++)
      if (strands->items[i].other == cell)
        add_bond(cluster, from, &strands->items[i]);
    if (cells_has(&grid->model->sees[cell], cluster->cells[from]))
      add_bond(cluster, from, NULL);
  }
  cluster->cells[cluster->count++] = cell;
}

/* The open cell with fewest candidates that is tied to the cluster, nearest its start. */
static Cell next_cell(const Cluster *cluster, const Grid *grid, const Web *web) {
  CellSet free = cells_minus(grid->open, cells_of(cluster->cells, cluster->count));
  Cell best = NO_CELL;
  for (int at = 0; at < cluster->count && best == NO_CELL; at++) {
    const StrandList *strands = &web->from[cluster->cells[at]];
    for (const Strand *strand = strands->items; strand < strands->items + strands->count; strand++)
      if (cells_has(&free, strand->other) && !strand->tie->relation->is_ban &&
          (best == NO_CELL ||
           value_count(grid->values[strand->other]) < value_count(grid->values[best])))
        best = strand->other;
  }
  return best;
}

static void fill_from(Cluster *cluster, const Values *values, int *digits, int at, int bond) {
  if (at == cluster->count) {
    memcpy(cluster->ways[cluster->way_count++], digits, sizeof cluster->ways[0]);
    return;
  }
  Values fitting = values[cluster->cells[at]];
  for (; bond < cluster->bond_count && cluster->bonds[bond].to == at; bond++) {
    const Bond *one = &cluster->bonds[bond];
    fitting &=
        one->strand ? one->strand->allowed[digits[one->from]] : ~value_bit(digits[one->from]);
  }
  cluster->nodes++;
  while (cluster->way_count <= MOST_WAYS && take_value(&fitting, &digits[at]))
    fill_from(cluster, values, digits, at + 1, bond);
}

/* Returns whether the ways are few enough to list. */
static bool fill(Cluster *cluster, const Values *values) {
  int digits[MOST_CELLS] = {0};
  cluster->way_count = 0;
  fill_from(cluster, values, digits, 0, 0);
  return cluster->way_count <= MOST_WAYS;
}

/* The cells that this way keeps the digit out of. */
static CellSet barred(const Cluster *cluster, const Model *model, const int *way, int digit) {
  CellSet cells = {{0}};
  for (int i = 0; i < cluster->count; i++)
    if (way[i] == digit)
      cells = cells_or(cells, model->sees[cluster->cells[i]]);
    else
      cells_add(&cells, cluster->cells[i]);
  return cells;
}

static void offer_ways(Scan *scan, const Cluster *cluster) {
  int difficulty = DIFFICULTY + cluster->count - FEWEST_CELLS + cluster->way_count;
  if (!cluster->way_count) {
    offer_contradiction(scan, difficulty, cluster->cells, cluster->count);
    return;
  }
  for (int i = 0; i < cluster->count; i++) {
    Values used = 0;
    for (int way = 0; way < cluster->way_count; way++)
      used |= value_bit(cluster->ways[way][i]);
    conclude(scan, cluster->cells[i], used);
  }
  offer(scan, difficulty, cluster->cells, cluster->count);
  CellSet outside = cells_minus(scan->grid->open, cells_of(cluster->cells, cluster->count));
  for (int i = 0; i < cluster->count; i++) {
    int digit = cluster->ways[0][i];
    CellSet losers = cells_and(outside, scan->grid->where[digit]);
    for (int way = 0; way < cluster->way_count && cells_any(losers); way++)
      losers = cells_and(losers, barred(cluster, scan->model, cluster->ways[way], digit));
    conclude_gone(scan, losers, digit);
  }
  offer(scan, difficulty + 1, cluster->cells, cluster->count);
}

static void find(Scan *scan) {
  const Web *web = web_of(scan->grid);
  Cluster cluster;
  EACH_CELL(start, cells_and(web->hubs, scan->grid->open)) {
    cluster.count = cluster.bond_count = cluster.nodes = 0;
    for (Cell cell = start; cell != NO_CELL;
         cell = cluster.count < MOST_CELLS ? next_cell(&cluster, scan->grid, web) : NO_CELL) {
      add_cell(&cluster, scan->grid, web, cell);
      if (cluster.count >= FEWEST_CELLS && fill(&cluster, scan->values))
        offer_ways(scan, &cluster);
    }
    scan->work += 20 * cluster.count + 2 * cluster.nodes;
  }
}

static bool ways_prove(const Why *why, void *context) {
  Cluster *cluster = context;
  if (!fill(cluster, why->values))
    return false;
  for (int i = 0; i < why->conclusion_count; i++) {
    Fact fact = why->conclusions[i];
    for (int way = 0; way < cluster->way_count; way++)
      EACH_VALUE(digit, why->model->digits & ~fact.values) {
        int at = 0;
        while (at < cluster->count && cluster->cells[at] != fact.unknown)
          at++;
        CellSet cells = barred(cluster, why->model, cluster->ways[way], digit);
        if (at < cluster->count ? cluster->ways[way][at] == digit
                                : !cells_has(&cells, fact.unknown))
          return false;
      }
  }
  return true;
}

static void drop_idle_bonds(const Why *why, Cluster *cluster) {
  for (int i = cluster->bond_count - 1; i >= 0; i--) {
    Cluster without = *cluster;
    without.bond_count--;
    for (int j = i; j < without.bond_count; j++)
      without.bonds[j] = without.bonds[j + 1];
    if (ways_prove(why, &without) && without.way_count == cluster->way_count)
      *cluster = without;
  }
}

/* Cites the bonds, and names the rules among them. */
static void cite_bonds(Why *why, const Cluster *cluster) {
  const Primitive *named[MOST_BONDS];
  int count = 0;
  for (int i = 0; i < cluster->bond_count; i++) {
    int cited = why->step->rules.count;
    if (cluster->bonds[i].strand)
      cite(why, named[count] = &cluster->bonds[i].strand->tie->base);
    count += why->step->rules.count > cited;
  }
  for (const Bond *bond = cluster->bonds; bond < cluster->bonds + cluster->bond_count; bond++) {
    int cited = why->step->rules.count;
    if (!bond->strand)
      named[count] = &cite_link(why, cluster->cells[bond->from], cluster->cells[bond->to])->base;
    count += why->step->rules.count > cited;
  }
  for (int i = 0; i < count; i++)
    say(why, "%s%&%p", i ? "" : ", under ", i, count, named[i]);
}

static void cite_sights(Why *why, const Cluster *cluster, Fact fact) {
  CellSet holders = {{0}}, cells = cells_of(cluster->cells, cluster->count);
  if (cells_has(&cells, fact.unknown))
    return;
  for (int way = 0; way < cluster->way_count; way++)
    for (int i = 0; i < cluster->count; i++)
      if (!has_value(fact.values, cluster->ways[way][i]))
        cells_add(&holders, cluster->cells[i]);
  cite_sight(why, only_cell(fact.unknown), cells_and(holders, why->model->sees[fact.unknown]));
}

static void explain(Why *why) {
  Cluster cluster = {.count = 0};
  for (int i = 0; i < why->note_count; i++)
    add_cell(&cluster, why->grid, web_of(why->grid), why->notes[i]);
  fill(&cluster, why->values);
  drop_idle_bonds(why, &cluster);
  mark_cells(why, MARK_FOCUS, cluster.cells, cluster.count);
  say(why, "Take %L together", cluster.cells, cluster.count);
  cite_bonds(why, &cluster);
  for (int i = 0; i < cluster.count; i++)
    premise_as_is(why, cluster.cells[i]);
  say(why, cluster.way_count ? ". With their candidates, they can only read "
                             : ". With their candidates, they cannot be filled");
  for (int way = 0; way < cluster.way_count; way++) {
    say(why, "%|", way, cluster.way_count);
    for (int i = 0; i < cluster.count; i++)
      say(why, i ? "-%v" : "%v", cluster.ways[way][i]);
  }
  say(why, ".");
  if (!why->conclusion_count)
    return;
  CellSet cells = cells_of(cluster.cells, cluster.count);
  bool inside = cells_has(&cells, why->conclusions[0].unknown);
  say_conclusions(why, inside ? " So " : " Whichever is right, ", ".");
  for (int i = 0; i < why->conclusion_count; i++)
    cite_sights(why, &cluster, why->conclusions[i]);
}

const Technique fillings = {
    .name = "few-fillings",
    .title = "Few fillings",
    .difficulty = DIFFICULTY,
    .applies = has_ties,
    .find = find,
    .explain = explain,
    .lesson =
        {"List the ways to fill a few cells that dots or lines tie together. What no way "
         "uses goes from them, and what every way uses goes from the cells that see it.",
         "One of the ways is right, and they all agree on this.",
         "Look for runs of dots inside one house, and for clues of different kinds that share "
         "a cell."},
};
