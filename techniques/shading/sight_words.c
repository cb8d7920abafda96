#include "shading/sight_words.h"

const char *way_name(int way) {
  static const char *const names[] = {"upwards", "to the right", "downwards", "to the left"};
  return names[way];
}

static const char *separator(int index, int count, const char *last) {
  return !index ? "" : index + 1 < count ? ", " : last;
}

void say_amounts(Why *why, Values amounts, int base) {
  int count = value_count(amounts), index = 0;
  int least = least_value(amounts), most = greatest_value(amounts);
  if (count > 2 && count == most - least + 1) {
    say(why, "%d to %d", base + least, base + most);
    return;
  }
  EACH_VALUE(amount, amounts)
    say(why, "%s%d", separator(index++, count, " or "), base + amount);
}

static void say_size(Why *why, const Sight *sight, Bound bound) {
  if (bound == EXACTLY || is_single(sight->sizes))
    say_amounts(why, sight->sizes, sight->base);
  else if (bound == AT_LEAST)
    say(why, "at least %d", sight->size.least);
  else
    say(why, "at most %d", sight->size.most);
}

void say_total(Why *why, const View *view) {
  if (!why->wording)
    return;
  say(why, "%c sees different digits that add up to %s", view->cell,
      total_label(why->arena, &view->total));
  Span span = total_span(why->model, why->values, &view->total);
  if (view->total.letter_count && span.least == span.most)
    say(why, " (%d)", span.least);
  else if (view->total.letter_count)
    say(why, " (from %d to %d)", span.least, span.most);
}

void say_need(Why *why, const Sight *sight, Bound bound) {
  const View *view = sight->view;
  int last = bound == AT_LEAST ? sight->size.least : sight->size.most;
  if (view->size == SIZE_DIGIT) {
    say(why, "%c, by its digit, sees ", view->cell);
  } else if (view->size) {
    say(why, "%c must see ", view->cell);
  } else {
    say_total(why, view);
    say(why, ", so it sees ");
  }
  say_size(why, sight, bound);
  say(why, " cell%z", last);
}

bool say_arms(Why *why, const Values *arms, unsigned ways) {
  int index = 0;
  EACH_VALUE(way, ways) {
    say(why, "%s", separator(index++, value_count(ways), " and "));
    say_amounts(why, arms[way], 0);
    say(why, " %s", way_name(way));
  }
  return ways;
}

static int bound_of(Values lengths, Bound bound) {
  return bound == AT_LEAST ? least_value(lengths) : greatest_value(lengths);
}

void say_tally(Why *why, const Sight *sight, Bound bound, unsigned but) {
  Values lengths[4];
  unsigned ways = 0;
  for (int way = UP; way <= LEFT; way++) {
    lengths[way] = value_bit(bound_of(sight->arms[way], bound));
    ways |= (unsigned)(lengths[way] > 1) << way;
  }
  ways &= ~but;
  say(why, !ways ? "just itself" : is_single(ways) ? "itself and " : "itself, ");
  say_arms(why, lengths, ways);
}

void mark_arms(Why *why, const View *view, const Values *arms, Bound bound) {
  for (int way = UP; way <= LEFT; way++)
    if (arms[way] && bound_of(arms[way], bound))
      mark_link(why, MARK_PATH, (Spot){view->cell, 0},
                (Spot){arm_cell(view, way, bound_of(arms[way], bound)), 0});
}
