/* A chain is harder by a tenth each time that it grows by about half. */
#include "chains/chains.h"

/* By surcharge, in tenths: the most statements that a chain may have. */
static const int most[] = {6,   8,   10,  14,  18,  26,  34,   50,   66,   98,
                           130, 194, 258, 386, 514, 770, 1026, 1538, 2050, 3074};

static int most_statements(int surcharge) {
  return surcharge < 0 ? 0 : most[surcharge];
}

static void bar_set(Bar *bar, const Scan *scan, int ceiling) {
  bar->ceiling = smaller(ceiling, bar->base + COUNT(most) - 1);
  bar->statements = most_statements(bar->ceiling - bar->base);
  bar->better = bar->ceiling > scan->plenty ? most_statements(bar->ceiling - bar->base - 1) : 0;
}

Bar bar_new(const Scan *scan) {
  Bar bar = {.base = scan->technique->difficulty};
  bar_set(&bar, scan, scan->limit);
  return bar;
}

int bar_pass(Bar *bar, const Scan *scan, int statements) {
  int difficulty = bar->base;
  while (statements > most_statements(difficulty - bar->base))
    difficulty++;
  bar_set(bar, scan, smaller(bar->ceiling, larger(difficulty, scan->plenty)));
  return difficulty;
}
