#include "shading/shade_trial.h"

#include "shading/groups.h"

void shade_trial_start(ShadeTrial *trial, const Grid *grid) {
  const ShadeRows *rows = shade_rows(grid);
  trial->model = grid->model;
  for (int row = -1; row <= grid->model->layout.rows; row++) {
    trial->may_be[0][row + 1] = rows->known[UNSHADED][row] | rows->open[row];
    trial->may_be[1][row + 1] = rows->known[SHADED][row] | rows->open[row];
  }
}

Values shade_trial_colour(const ShadeTrial *trial, Cell cell) {
  int row = row_of(&trial->model->layout, cell) + 1,
      column = column_of(&trial->model->layout, cell);
  return (trial->may_be[0][row] >> column & 1) | (trial->may_be[1][row] >> column & 1) << 1;
}

void shade_trial_paint(ShadeTrial *trial, Cell cell, Values colour) {
  const Layout *layout = &trial->model->layout;
  trial->may_be[colour != SHADED][row_of(layout, cell) + 1] &= ~value_bit(column_of(layout, cell));
}

/* Spreads the seeds along their runs of `room`: one way by the carry of an addition. */
static uint64_t fill_row(uint64_t seeds, uint64_t room) {
  seeds |= ((seeds + room) ^ room) & room;
  for (uint64_t more; (more = seeds >> 1 & room & ~seeds);)
    seeds |= more;
  return seeds;
}

/* Starts at the edge, or at the first cell of the colour. False if there is nowhere to start. */
static bool seed(const ShadeTrial *trial, const ColourRule *rule, Rows reached) {
  const Layout *layout = &trial->model->layout;
  const uint64_t *room = trial->may_be[rule->colour == SHADED],
                 *other = trial->may_be[rule->colour != SHADED];
  uint64_t ends = 1 | value_bit(layout->columns - 1), seeded = 0;
  for (int row = 0; row <= layout->rows + 1; row++) {
    uint64_t known = seeded ? 0 : room[row] & ~other[row];
    uint64_t edge = row == 1 || row == layout->rows ? room[row] : room[row] & ends;
    seeded |= reached[row] = fill_row(needs_edge(rule) ? edge : known & -known, room[row]);
  }
  return seeded || needs_edge(rule);
}

bool shade_trial_unreached(const ShadeTrial *trial, const ColourRule *rule, Rows unreached) {
  const uint64_t *room = trial->may_be[rule->colour == SHADED];
  int rows = trial->model->layout.rows;
  Rows reached = {0};
  if (!seed(trial, rule, reached))
    return false;
  for (int row = 1; row <= rows;) {
    uint64_t news = (reached[row - 1] | reached[row + 1]) & room[row] & ~reached[row];
    reached[row] |= fill_row(news, room[row]);
    row += news && row > 1 ? -1 : 1;
  }
  uint64_t any = 0;
  for (int row = 1; row <= rows; row++)
    any |= unreached[row] = room[row] & ~reached[row];
  return any;
}

static Cell first_cut_off(const ShadeTrial *trial, const ColourRule *rule) {
  Rows unreached;
  if (!shade_trial_unreached(trial, rule, unreached))
    return NO_CELL;
  for (int row = 1; row <= trial->model->layout.rows; row++) {
    uint64_t known = unreached[row] & ~trial->may_be[rule->colour != SHADED][row];
    if (known)
      return cell_at(&trial->model->layout, row - 1, least_value(known));
  }
  return NO_CELL;
}

Severance shade_trial_severance(const ShadeTrial *trial) {
  const PrimitiveKind *kinds[] = {&anchored_primitive, &connected_primitive};
  for (int k = 0; k < COUNT(kinds); k++) {
    EACH_PRIMITIVE(ColourRule, rule, trial->model, kinds[k]) {
      Cell cell = first_cut_off(trial, rule);
      if (cell != NO_CELL)
        return (Severance){rule, cell};
    }
  }
  return (Severance){NULL, NO_CELL};
}

Sides premise_severance(Why *why, const ShadeTrial *trial, Severance severance) {
  const Layout *layout = &why->model->layout;
  Values *colours = NEW(why->arena, Values, layout->cell_count);
  for (Cell cell = 0; cell < layout->cell_count; cell++)
    colours[cell] = shade_trial_colour(trial, cell);
  return premise_cut_off(why, (Terrain){layout, colours, severance.rule}, severance.cell);
}

void say_severance(Why *why, Values colour, Sides sides) {
  say(why, "the %g at %c could not ", colour, sides.inner);
  say_goal(why, colour, sides.outer);
}
