#include "formats/text/grid_file.h"

#include <string.h>

const char *cell_name(Arena *arena, int row, int column) {
  Text name = {.arena = arena};
  text_printf(&name, "r%dc%d", row + 1, column + 1);
  return text_string(&name);
}

static void add_givens(cJSON *file, const TextGrid *grid) {
  int size = grid->place.size;
  cJSON *rows = cJSON_AddArrayToObject(file, "givens");
  for (int row = 0; row < size; row++) {
    char text[MAX_SIZE + 1] = {0};
    for (int column = 0; column < size; column++) {
      int digit = grid->cells[row * size + column].digit;
      text[column] = (char)(digit ? grid->symbols[digit - 1] : '.');
    }
    cJSON_AddItemToArray(rows, cJSON_CreateString(text));
  }
}

static void add_candidates(Arena *arena, cJSON *file, const TextGrid *grid) {
  int size = grid->place.size;
  Values all = value_range(1, size);
  cJSON *candidates = NULL;
  for (int at = 0; at < size * size; at++) {
    const GridCell *cell = &grid->cells[at];
    Values digits = (cell->marks ? cell->marks : all) & ~cell->struck;
    if (cell->digit || digits == all)
      continue;
    candidates = candidates ? candidates : cJSON_AddObjectToObject(file, "candidates");
    cJSON *list = cJSON_AddArrayToObject(candidates, cell_name(arena, at / size, at % size));
    EACH_VALUE(digit, digits)
      cJSON_AddItemToArray(list, cJSON_CreateNumber(digit));
  }
}

void grid_add_to_file(Arena *arena, cJSON *file, const TextGrid *grid) {
  size_t size = (size_t)grid->place.size;
  cJSON_AddNumberToObject(file, "size", (double)size);
  if (strncmp(grid->symbols, USUAL_SYMBOLS, size) != 0) {
    Text symbols = {.arena = arena};
    text_add_bytes(&symbols, grid->symbols, size);
    cJSON_AddStringToObject(file, "symbols", text_string(&symbols));
  }
  add_givens(file, grid);
  add_candidates(arena, file, grid);
}
