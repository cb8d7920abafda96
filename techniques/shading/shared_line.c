/* Two clues that see each other see the same run of their line, and the rest of each number must
 * come from across it. So a small clue keeps the run short and makes a large one look crosswise;
 * and if no run suits both, they do not see each other.
 *
 *     ? ? ? ?          ? ? ? ?
 *     2 ? ? 7    so    2 ? # 7    or a wall next to the 2
 */
#include "shading/arm_lengths.h"
#include "shading/sight_words.h"

enum { IN_SIGHT, OUT_OF_SIGHT };
enum { NOTE_SUBJECT, NOTE_DIFFER };
enum { DIFFERING = 4 };

static int way_from(const ViewPair *pair, int subject) {
  return subject ? pair->way ^ 2 : pair->way;
}

static bool offer_sharing(Scan *scan, const Sight *sights, int subject, bool differ) {
  const ViewPair *pair = scan->primitive;
  const Sight *sight = &sights[subject];
  Sharing sharing = {pair->distance, &sights[!subject], differ};
  Fit fit = fit_lengths(sight, way_from(pair, subject), &sharing);
  if (!fit_is_news(sight, &fit))
    return false;
  if (differ && offer_sharing(scan, sights, subject, false))
    return true;
  Fit alone = fit_lengths(sight, UP, NULL);
  if (!fit_is_news(sight, &alone))
    offer_fit(scan, sight, &fit, scan->technique->difficulty + differ * DIFFERING,
              NOTES(subject, differ));
  return true;
}

/* The colours that all the cells between the two clues can have. */
static Values colours_between(const Scan *scan, const ViewPair *pair, bool *all_known) {
  Values common = EITHER_COLOUR, any = 0;
  for (int steps = 1; steps < pair->distance; steps++) {
    Values colour = grid_colours(scan->grid)[arm_cell(pair->views[0], pair->way, steps)];
    common &= colour;
    any |= colour;
  }
  *all_known = any != EITHER_COLOUR;
  return common;
}

static void find(Scan *scan) {
  const ViewPair *pair = scan->primitive;
  bool in_sight;
  if (!(colours_between(scan, pair, &in_sight) & pair->views[0]->colour) ||
      in_sight != (scan->technique->variant == IN_SIGHT))
    return;
  Sight sights[2];
  for (int i = 0; i < 2; i++)
    sight_read(&sights[i], pair->views[i], scan->model, scan->values);
  bool differ = pair->views[0]->size == SIZE_DIGIT && pair->views[1]->size == SIZE_DIGIT;
  for (int subject = 0; subject < 2; subject++)
    if (!is_settled(&sights[subject]))
      offer_sharing(scan, sights, subject, differ);
}

static Sight other_sight(const Why *why) {
  const ViewPair *pair = why->primitive;
  Sight other;
  sight_read(&other, pair->views[!why->notes[NOTE_SUBJECT]], why->model, why->values);
  return other;
}

static Fit argument(const Why *why, const Sight *sight) {
  const ViewPair *pair = why->primitive;
  Sight other = other_sight(why);
  Sharing sharing = {pair->distance, &other, why->notes[NOTE_DIFFER]};
  return fit_lengths(sight, way_from(pair, why->notes[NOTE_SUBJECT]), &sharing);
}

/* Says which runs suit the clue, and returns them. */
static Values say_runs(Why *why, const Sight *sight, int way) {
  const char *across = way % 2 ? "above or below it" : "beside it";
  Values lengths = axis_lengths(sight, way ^ 1), runs = 0, used = 0;
  for (int run = 1; run < 64; run++) {
    runs |= (Values)((left_after(sight, run) & lengths) != 0) << run;
    used |= left_after(sight, run) & lengths;
  }
  say(why, " ");
  say_need(why, sight, EXACTLY);
  if (!runs) {
    say(why, ", too few for any run.");
    return 0;
  }
  if (used == 1) {
    say(why, ", none of them %s", across);
  } else if (used != value_range(0, sight->size.most - 1)) {
    say(why, ", ");
    say_amounts(why, used, 0);
    say(why, " of them %s", across);
  }
  say(why, ", so it needs a run of ");
  say_amounts(why, runs, 0);
  say(why, ".");
  return runs;
}

/* The rest of the story when the subject cannot see the other clue. */
static void say_apart(Why *why, Sight sight, const Fit *fit, int way, Values suiting) {
  const ViewPair *pair = why->primitive;
  Values short_of = sight.arms[way] & value_range(0, pair->distance - 1);
  Values runs = sums_of(sight.arms[way] & ~short_of, sight.arms[way ^ 2]) << 1;
  Values both = runs & suiting ? say_runs(why, &sight, way) & suiting : suiting;
  if (both && !(both & runs) && runs) {
    say(why, " But a run through both has ");
    say(why, least_value(runs) > greatest_value(both) ? "at least " : "");
    say_amounts(why, least_value(runs) > greatest_value(both) ? runs & -runs : runs, 0);
    say(why, " cells.");
  } else {
    say(why,
        both ? " Any run that suits both would give them the same digit." : " No run suits both.");
  }
  if (!short_of)
    return;
  sight.arms[way] = short_of;
  Fit stopped = fit_as_is(&sight);
  bool plain = why->conclusion_count == 1 &&
               fit_proves(why->model, sight.view, &stopped, why->conclusions[0]);
  if (plain) {
    say_conclusions(why, " So they do not see each other, and ", ".");
    return;
  }
  say(why, " So they do not see each other. ");
  if (!(runs & suiting)) {
    say_need(why, &sight, EXACTLY);
    say(why, ". ");
  }
  say_lengths(why, &sight, fit, "That adds up");
}

static void explain(Why *why) {
  const ViewPair *pair = why->primitive;
  int way = way_from(pair, why->notes[NOTE_SUBJECT]);
  Sight sight = premise_sight(why, pair->views[why->notes[NOTE_SUBJECT]], argument);
  Sight other = other_sight(why);
  Cell cell = sight.view->cell;
  cite(why, other.view);
  if (why->notes[NOTE_DIFFER])
    cite_link(why, cell, other.view->cell);
  if (!why->wording)
    return;
  mark_cell(why, MARK_CONTRAST, other.view->cell);
  mark_link(why, MARK_PATH, (Spot){cell, 0}, (Spot){other.view->cell, 0});
  say(why,
      sure_length(&sight, way) >= pair->distance ? "%c and %c see each other, so they"
                                                 : "If %c and %c see each other, they",
      cell, other.view->cell);
  const Layout *layout = &why->model->layout;
  say(why, " see the same run of %s %d", way % 2 ? "row" : "column",
      1 + (way % 2 ? row_of(layout, cell) : column_of(layout, cell)));
  say(why, why->notes[NOTE_DIFFER] ? "; their digits differ, so they see different amounts off it."
                                   : ".");
  Values suiting = say_runs(why, &other, way);
  Fit fit = argument(why, &sight);
  if (!(fit.arms[way] >> pair->distance)) {
    say_apart(why, sight, &fit, way, suiting);
    return;
  }
  say(why, " ");
  say_need(why, &sight, EXACTLY);
  say(why, ". ");
  say_lengths(why, &sight, &fit, "That suits both clues");
}

const Technique shared_line = {
    .name = "shared-line",
    .title = "Shared line",
    .difficulty = 32,
    .use = USE_QUICK,
    .over = &view_pair_primitive,
    .variant = IN_SIGHT,
    .find = find,
    .explain = explain,
    .lesson = {"Two clues that see each other see the same run of their line, so what one allows "
               "binds the other.",
               "Each number is that run plus what its clue sees crosswise. A small clue keeps the "
               "run short, and a large one must then make up the rest across it.",
               "Look for clues in one run whose numbers are far apart, or of which one has no room "
               "crosswise."},
};

const Technique out_of_sight = {
    .name = "out-of-sight",
    .title = "Out of sight",
    .difficulty = 34,
    .use = USE_QUICK,
    .over = &view_pair_primitive,
    .variant = OUT_OF_SIGHT,
    .find = find,
    .explain = explain,
    .lesson = {"A clue can look as far as another clue only if some run suits them both.",
               "They would see the same run. If that is too long for one or too short for the "
               "other, the arm stops earlier, and the clue has less room than it seemed.",
               "Look along the arms of a large clue for a small one."},
};
