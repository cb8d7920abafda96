/* A chain is harder by a tenth each time that it grows by about half. */
#include "chains/chains.h"

enum { GREATEST_SURCHARGE = 19 };

static int most_statements(int surcharge) {
  return surcharge < 0 ? 0 : 2 + ((surcharge % 2 ? 6 : 4) << surcharge / 2);
}

static void bar_set(Bar *bar, const Scan *scan, int ceiling) {
  bar->ceiling = smaller(ceiling, bar->base + GREATEST_SURCHARGE);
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
