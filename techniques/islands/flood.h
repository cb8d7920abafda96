/* What it costs an island to get to each cell, in cells or in digits. Its own cells cost nothing.
 */
#pragma once

#include "islands/patch.h"

enum { FAR = 1 << 24 };

typedef struct Flood {
  Cell *cells; /* nearest first, by and large */
  int count;
  int *cost;    /* by cell: what it takes to get there, or FAR */
  Cell *from;   /* by cell: the one before it on a cheapest way, or NO_CELL */
  bool ran_out; /* of budget, somewhere */
} Flood;

/* A supposition under which an island spreads. */
typedef struct Hindrance {
  Cell without; /* the island does not take this cell */
  Cell shunned; /* nor this one, nor any that touches it */
} Hindrance;

#define UNHINDERED ((Hindrance){NO_CELL, NO_CELL})

typedef struct Spread {
  Lens *lens;
  const Patch *own;
  int budget;
  Hindrance hindrance;
  const Flood *within; /* NULL to go wherever the sea and the other islands let it */
  bool by_digits;      /* a cell costs its lowest digit, and not 1 */
  Values taken;        /* digits that no further cell can have */
} Spread;

/* A flood may start as all zeros. */
void flood_clear(const Lens *lens, Flood *flood);
/* Adds a place to start from; each cell once. */
void flood_seed(Flood *flood, Cell cell, int cost);
void flood_run(const Spread *spread, Flood *flood);
/* All three, starting from the island's body. */
void flood_from_body(const Spread *spread, Flood *flood);

static inline int price_of(const Spread *spread, Cell cell) {
  Values digits = look(spread->lens, cell) & ~spread->taken;
  return digits ? least_value(digits) : FAR;
}
