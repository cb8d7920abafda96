/* A puzzle as a set of clues that can be taken away one by one. */
#pragma once

#include "engine/search.h"

/* One of the puzzle's rules; or, if `rule` is -1, a given digit or a cell's given candidates. */
typedef struct Clue {
  int rule;
  Fact fact;
} Clue;

typedef LIST(Clue) ClueList;

ClueList list_clues(Arena *arena, const Puzzle *puzzle);
/* The list less one of its clues. */
ClueList clues_without(Arena *arena, ClueList clues, Clue dropped);

/* Whether the puzzle still means the same without it, as it does not without its masks. */
bool is_removable(const Puzzle *puzzle, Clue clue);
/* The puzzle with only these clues. It lasts as long as the arena and the whole puzzle. */
Puzzle *puzzle_of_clues(Arena *arena, const Puzzle *whole, ClueList clues);

typedef enum Solvability {
  NO_SOLUTION,
  ONE_SOLUTION,
  SOME_SOLUTION,
  MANY_SOLUTIONS,
  UNKNOWN_SOLUTIONS
} Solvability;

/* What a puzzle of only these clues has. Takes what it spends off `*budget`. */
Solvability try_clues(Arena *arena, const Puzzle *puzzle, ClueList clues, int64_t *budget);
