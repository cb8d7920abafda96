/* The short equations that balances give in a position. They are worked out when first asked for,
 * and kept until a cell is settled or a sum becomes known. */
#pragma once

#include "sums/balance.h"

enum { LONGEST_EQUATION = 8 };

typedef struct Equation {
  Stage stage;
  int bother; /* what the sums that were taken away add to the difficulty */
  int count;
  Term terms[LONGEST_EQUATION];
  Span total;
} Equation;

/* What one start gives. The starts are the territories, and after them the known sums. */
typedef struct Page {
  uint64_t stamp;
  int count;
  Equation equations[OUTIES + 1];
} Page;

typedef struct Ledger {
  TerritoryList territories;
  Books books;
  Page **pages;     /* by start */
  uint64_t *prints; /* by known sum */
  uint64_t version, stamp, own_stamp;
} Ledger;

Ledger *ledger_of(const Grid *grid);
const Page *ledger_page(Ledger *ledger, Scan *scan, int start);
/* Works a balance out again, for its explanation. */
void ledger_balance(const Ledger *ledger, int start, Stage stage, Balance *balance);

/* Whether some known sum already has just these open terms, or their opposites, and
 * a total that is no vaguer. */
bool ledger_knows(const Ledger *ledger, const Equation *equation);
