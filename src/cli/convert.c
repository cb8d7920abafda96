#include "cli/cli.h"

#include <stdlib.h>

static int run(const Arguments *arguments) {
  HencePuzzle *puzzle = load_puzzle(arguments, arguments->operands[0]);
  if (!puzzle)
    return EXIT_REFUSED;
  HenceError error;
  char *json = hence_puzzle_json(puzzle, &error);
  int status = EXIT_DONE;
  if (json && !write_output(option_value(arguments, "output"), json))
    status = EXIT_REFUSED;
  else if (!json || !hence_puzzle_complete(puzzle, &error))
    status = complain("%s", error.message);
  free(json);
  hence_puzzle_free(puzzle);
  return status;
}

static const Option options[] = {{"output", 'o', "FILE", "write it to this file"}, {0}};

const Command convert_command = {.name = "convert",
                                 .operands = "PUZZLE",
                                 .summary = "Print the puzzle as a puzzle file",
                                 .least_operands = 1,
                                 .most_operands = 1,
                                 .options = (const Option *const[]){options, input_options, NULL},
                                 .examples =
                                     "  hence convert grid.csv -o puzzle.json\n"
                                     "  hence convert 'https://puzz.link/p?nurikabe/3/3/2m2'\n",
                                 .run = run};
