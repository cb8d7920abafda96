/* The sets of different digits that can make an island's total, whatever its shape. */
#pragma once

#include "islands/filling.h"
#include "islands/reach.h"

typedef struct Menu {
  Reach reach;
  Fillings fillings;
  /* For the island's own cells, and then for the first, second and later cells that it adds. */
  Values candidates[MAX_SIZE], supported[MAX_SIZE];
} Menu;

/* Raises the lens's difficulty by the length of the list. False if it is too long, or if the
 * island has no total or may repeat a digit. */
bool menu_draw_up(Lens *lens, Menu *menu);
void say_menu(Why *why, Lens *lens, const Menu *menu);
