#include "shading/sight_words.h"

const char *way_name(int way) {
  static const char *const names[] = {"upwards", "to the right", "downwards", "to the left"};
  return names[way];
}

/* The values at which a phrase starts: one for a long stretch, else one for each. */
static Values phrase_starts(Values amounts) {
  Values in_stretch = amounts & amounts >> 1 & amounts >> 2;
  return amounts & ~(in_stretch << 1 | in_stretch << 2);
}

void say_amounts(Why *why, Values amounts, int floor) {
  if (value_count(amounts) > 2 && amounts == value_range(floor, greatest_value(amounts))) {
    say(why, "at most %d", greatest_value(amounts));
    return;
  }
  Values starts = phrase_starts(amounts);
  int index = 0;
  EACH_VALUE(first, starts) {
    int last = first;
    while (has_value(amounts & ~starts, last + 1))
      last++;
    say(why, ++index == 1 ? "%d" : index < value_count(starts) ? ", %d" : " or %d", first);
    if (last > first)
      say(why, " to %d", last);
  }
}

void say_bounded(Why *why, Values amounts, Span relevant) {
  int least = least_value(amounts);
  if (amounts == value_bit(0))
    say(why, "none");
  else if (least > relevant.least && !is_single(amounts) &&
           !(value_range(least, relevant.most) & ~amounts))
    say(why, "at least %d", least);
  else
    say_amounts(why, amounts, relevant.least);
}

static void say_size(Why *why, const Sight *sight, Bound bound) {
  Values denied = why->model->digits & ~sight->sizes;
  if (is_single(sight->sizes))
    say(why, "%d", sight->size.least);
  else if (bound != EXACTLY)
    say(why, bound == AT_LEAST ? "at least %d" : "at most %d",
        bound == AT_LEAST ? sight->size.least : sight->size.most);
  else if (sight->view->size && is_single(denied) && !has_value(denied, why->model->layout.size))
    say(why, "not %d", least_value(denied));
  else
    say_bounded(why, sight->sizes,
                (Span){1, why->model->layout.size + (value_count(sight->sizes) == 2)});
}

static void say_label(Why *why, const View *view) {
  if (!why->wording)
    return;
  say(why, "%s", total_label(why->arena, &view->total));
  Span span = total_span(why->model, why->values, &view->total);
  if (view->total.letter_count && span.least == span.most)
    say(why, " (%d)", span.least);
  else if (span.least > view->total.span.least || span.most < view->total.span.most)
    say(why, " (from %d to %d)", span.least, span.most);
}

void say_total(Why *why, const View *view) {
  say(why, "The clue in %c sees different digits that add up to ", view->cell);
  say_label(why, view);
}

void say_need(Why *why, const Sight *sight, Bound bound) {
  const View *view = sight->view;
  say(why, "The clue in %c %s ", view->cell, view->size ? "is" : "needs");
  say_size(why, sight, bound);
  if (!view->size) {
    say(why, " cell%z to make ", bound == AT_LEAST ? sight->size.least : sight->size.most);
    say_label(why, view);
    say(why, " with different digits");
  }
}

void say_arms(Why *why, const Values *arms, unsigned ways) {
  int index = 0;
  EACH_VALUE(way, ways) {
    say(why, "%s", list_joint(index++, value_count(ways)));
    say_bounded(why, arms[way], (Span){0, 63});
    say(why, " %s", way_name(way));
  }
}

void say_fitted_arms(Why *why, const Fit *fit, unsigned ways) {
  int index = 0;
  EACH_VALUE(way, ways) {
    int least = least_value(fit->arms[way]);
    say(why, "%s", list_joint(index++, value_count(ways)));
    if (fit->arms[way] == value_bit(0))
      say(why, "none %s", way_name(way));
    else
      say(why, "%s%d %s", is_single(fit->arms[way]) ? "exactly " : "at least ", least,
          way_name(way));
  }
}

/* Takes the limits off each arm where the argument can do without, so as not to speak of them. */
static Sight free_arms(const Why *why, Sight sight, SightArgument *argument) {
  for (int way = UP; way <= LEFT && !sight.base; way++) {
    Sight freed = sight;
    freed.arms[way] = value_range(sure_length(&sight, way), 63);
    Fit fit = argument(why, &freed);
    if (fit_proves_all(why, sight.view, &fit))
      sight = freed;
  }
  return sight;
}

void say_fit(Why *why, const Sight *given, SightArgument *argument) {
  if (!why->wording)
    return;
  Sight sight = free_arms(why, *given, argument);
  Fit fit = argument(why, &sight);
  unsigned told = 0, closed = 0, narrowed = concluded_arms(why, sight.view);
  for (int way = UP; way <= LEFT; way++) {
    told |= (unsigned)(sight.arms[way] != ~(Values)0) << way;
    closed |= (unsigned)(sight.arms[way] == value_bit(0)) << way;
  }
  if (sight.view->size == SIZE_DIGIT && sight.sizes == why->model->digits && !narrowed) {
    say(why, told ? "Besides itself, the clue in %c sees " : "The clue in %c counts itself too",
        sight.view->cell);
  } else {
    say_need(why, &sight, EXACTLY);
    say(why, told ? ", and besides itself it sees " : "");
  }
  bool all_told = value_count(told) == 4 && closed != told;
  say_arms(why, sight.arms, all_told ? told & ~closed : told);
  say(why, all_told && closed ? ", and nothing else." : ".");
  if (fit_fails(&fit)) {
    say(why, " The count cannot come out right.");
    return;
  }
  say(why, " The count comes out right only %s", narrowed ? "with " : "");
  say_fitted_arms(why, &fit, narrowed);
  if (concluded(why, sight.view->cell)) {
    say(why, narrowed ? ", and if it is " : "if it is ");
    say_amounts(why, fit.digits & sight.sizes, 1);
  }
  say_conclusions(why, ". So ", ".");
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
