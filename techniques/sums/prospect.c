#include "sums/prospect.h"

#include "sums/bounds.h"
#include "sums/locked.h"
#include "sums/parity.h"

void narrow_rest(const Rest *rest, Ways *ways) {
  if (find_ways(rest, ways))
    return;
  Groups groups;
  Values high[MAX_OPEN];
  group_cells(rest, &groups);
  keep_within_bounds(rest, &groups, LEAST, ways->kept);
  keep_within_bounds(rest, &groups, GREATEST, high);
  for (int i = 0; i < rest->count; i++)
    ways->kept[i] &= high[i];
  ways->needed = 0;
  ways->count = 0;
}

bool would_strike(Scan *scan, const Term *terms, int count, Span total) {
  Sum sum = {.terms = terms,
             .count = count,
             .total = {.given = true, .span = total},
             .unknown = NO_UNKNOWN};
  Rest rest;
  Ways ways;
  if (!rest_of(&rest, scan->model, scan->values, &sum, (Span){1, MAX_OPEN}))
    return false;
  scan->work += 10 * count;
  narrow_rest(&rest, &ways);
  Values by_parity[MAX_OPEN];
  if (rest_loses(&rest, ways.kept) ||
      (keep_by_parity(&rest, by_parity) && rest_loses(&rest, by_parity)))
    return true;
  EACH_VALUE(digit, ways.needed)
    if (cells_any(locked_out(scan->grid, rest_cells(&rest), digit)))
      return true;
  return false;
}
