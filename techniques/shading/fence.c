#include "shading/fence.h"

#include <string.h>

/* A fact from within a case costs the reader a step; any other costs only a glance. */
enum { FRESH_COST = 4 * MAX_SIDE };

static int fact_cost(const Why *why, Cell cell) {
  bool fresh =
      why->case_start >= 0 && why->grid->last_change[shade_of(why->model, cell)] >= why->case_start;
  return fresh ? FRESH_COST : 1;
}

int list_enclosed(Terrain terrain, Cell start, Cell gate, Cell *cells, bool *inside) {
  int count = 0;
  cells[count++] = start;
  inside[start] = true;
  for (int i = 0; i < count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = terrain.layout->neighbours[cells[i]][way];
      if (next != NO_CELL && next != gate && !inside[next] &&
          terrain.colours[next] & terrain.rule->colour) {
        inside[next] = true;
        cells[count++] = next;
      }
    }
  return count;
}

typedef enum Place { UNSEEN, POST, SEEN } Place;

typedef struct Survey {
  char places[MAX_CELLS];
  Cell queue[MAX_CELLS];
  int count;
} Survey;

static void survey_visit(Why *why, Survey *survey, Cell cell) {
  if (cell == NO_CELL || survey->places[cell] == SEEN)
    return;
  if (survey->places[cell] == POST) {
    premise_colour(why, cell);
    mark_cell(why, MARK_CONTRAST, cell);
  } else {
    survey->queue[survey->count++] = cell;
  }
  survey->places[cell] = SEEN;
}

/* The posts that matter are those that one meets coming from the target. */
void premise_fence(Why *why, Terrain terrain, Cell start, Cell gate, Cell target) {
  const Layout *layout = &why->model->layout;
  bool inside[MAX_CELLS];
  Survey survey;
  memset(inside, 0, (size_t)layout->cell_count);
  memset(survey.places, UNSEEN, (size_t)layout->cell_count);
  int count = list_enclosed(terrain, start, gate, survey.queue, inside);
  for (int i = 0; i < count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = layout->neighbours[survey.queue[i]][way];
      if (next != NO_CELL)
        survey.places[next] = (char)(inside[next] || next == gate ? SEEN : POST);
    }
  survey.count = 0;
  survey_visit(why, &survey, target);
  for (Cell cell = 0; target == NO_CELL && cell < layout->cell_count; cell++)
    if (on_edge(layout, cell))
      survey_visit(why, &survey, cell);
  for (int i = 0; i < survey.count; i++)
    for (int way = UP; way <= LEFT; way++)
      survey_visit(why, &survey, layout->neighbours[survey.queue[i]][way]);
}

Cell premise_witness(Why *why, Terrain terrain, const bool *inside, bool within, Cell near) {
  const Layout *layout = &why->model->layout;
  Cell best = NO_CELL;
  int least = 2 * FRESH_COST;
  for (Cell cell = 0; cell < layout->cell_count; cell++)
    if (inside[cell] == within && terrain.colours[cell] == terrain.rule->colour &&
        fact_cost(why, cell) < least) {
      int cost = fact_cost(why, cell) + cell_distance(layout, cell, near);
      best = cost < least ? cell : best;
      least = smaller(cost, least);
    }
  premise_colour(why, best);
  mark_cell(why, MARK_FOCUS, best);
  return best;
}

static int fence_cost(const Why *why, const Cell *cells, int count, Terrain terrain) {
  int cost = 0;
  for (int i = 0; i < count; i++)
    for (int way = UP; way <= LEFT; way++) {
      Cell next = why->model->layout.neighbours[cells[i]][way];
      if (next != NO_CELL && !(terrain.colours[next] & terrain.rule->colour))
        cost += fact_cost(why, next);
    }
  return cost;
}

/* The inner side is the one with the lighter fence. */
static Sides premise_sides(Why *why, Terrain terrain, Cell start, Cell gate) {
  Cell cells[MAX_CELLS], near = gate == NO_CELL ? start : gate;
  bool inside[MAX_CELLS];
  memset(inside, 0, (size_t)why->model->layout.cell_count);
  int count = list_enclosed(terrain, start, gate, cells, inside);
  Sides sides = {premise_witness(why, terrain, inside, true, near), NO_CELL};
  if (!needs_edge(terrain.rule)) {
    sides.outer = premise_witness(why, terrain, inside, false, near);
    int cost = fence_cost(why, cells, count, terrain);
    count = list_enclosed(terrain, sides.outer, gate, cells, inside);
    if (fence_cost(why, cells, count, terrain) < cost)
      sides = (Sides){sides.outer, sides.inner};
  }
  cite(why, terrain.rule);
  return sides;
}

void say_goal(Why *why, Values colour, Cell target) {
  if (target == NO_CELL)
    say(why, "reach the edge");
  else
    say(why, "join up with the %g at %c", colour, target);
}

Sides premise_cut_off(Why *why, Terrain terrain, Cell start) {
  Sides sides = premise_sides(why, terrain, start, NO_CELL);
  premise_fence(why, terrain, sides.inner, NO_CELL, sides.outer);
  return sides;
}

void explain_passage(Why *why) {
  Cell start = why->notes[0], gate = why->notes[1];
  Terrain terrain = terrain_of(why->grid, why->primitive);
  Values colour = terrain.rule->colour;
  Sides sides = gate == NO_CELL ? premise_cut_off(why, terrain, start)
                                : premise_sides(why, terrain, start, gate);
  say(why, "The %g at %c must ", colour, sides.inner);
  say_goal(why, colour, sides.outer);
  if (gate == NO_CELL) {
    say(why, ", but %h cells shut it in.", other_colour(colour));
    return;
  }
  say(why, ", and the %h cells round it leave no way but through ", other_colour(colour));
  for (int i = 0; i < why->conclusion_count; i++) {
    Cell cell = unknown_cell(why->model, why->conclusions[i].unknown);
    premise_fence(why, terrain, sides.inner, cell, sides.outer);
    say(why, "%&%c", i, why->conclusion_count, cell);
  }
  say(why, ". So %?{that cell is|those cells are} %h.", why->conclusion_count, colour);
}
