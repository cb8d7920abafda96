#include "sums/prospect.h"

#include "classic/sight.h"
#include "sums/bounds.h"
#include "sums/ways.h"

static bool bounds_strike(const Rest *rest) {
  Groups groups;
  Values low[MAX_OPEN], high[MAX_OPEN];
  group_cells(rest, &groups);
  keep_within_bounds(rest, &groups, LEAST, low);
  keep_within_bounds(rest, &groups, GREATEST, high);
  return rest_loses(rest, low) || rest_loses(rest, high);
}

bool would_strike(Scan *scan, const Term *terms, int count, Span total) {
  Sum sum = {.terms = terms,
             .count = count,
             .total = {.given = true, .span = total},
             .unknown = NO_UNKNOWN};
  Rest rest;
  Ways ways;
  rest_of(&rest, scan->model, scan->values, &sum, (Span){0, MAX_OPEN});
  scan->work += 10 * count;
  if (!find_ways(&rest, &ways))
    return bounds_strike(&rest);
  if (rest_loses(&rest, ways.kept))
    return true;
  EACH_VALUE(digit, ways.needed)
    if (cells_any(
            seeing_all(scan->model, rest_spots(&rest, value_bit(digit)), scan->grid->where[digit])))
      return true;
  return false;
}
