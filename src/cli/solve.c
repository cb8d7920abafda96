#include "cli/cli.h"

#include "api/report.h"

#include <stdlib.h>

static int present(const HenceWalkthrough *walkthrough, const Arguments *arguments) {
  HenceError error;
  char *text = option_value(arguments, "json") ? hence_trace_json(walkthrough, &error)
                                               : hence_plain_text(walkthrough, &error);
  if (!text)
    return complain("%s", error.message);
  bool written = write_output(NULL, text);
  free(text);
  if (!written)
    return EXIT_REFUSED;
  return hence_status(walkthrough) == HENCE_SOLVED ? EXIT_DONE : EXIT_UNSOLVED;
}

static int run(const Arguments *arguments) {
  HenceOptions options = {0};
  if (!read_limits(arguments, &options))
    return EXIT_REFUSED;
  HencePuzzle *puzzle = load_puzzle(arguments, arguments->operands[0]);
  if (!puzzle)
    return EXIT_REFUSED;
  HenceError error;
  HenceWalkthrough *walkthrough = hence_solve(puzzle, &options, &error);
  int status = walkthrough ? present(walkthrough, arguments) : complain("%s", error.message);
  hence_walkthrough_free(walkthrough);
  hence_puzzle_free(puzzle);
  return status;
}

static const Option options[] = {{"json", 0, NULL, "print the trace"}, {0}};

const Command solve_command = {
    .name = "solve",
    .operands = "PUZZLE",
    .summary = "Write the walkthrough",
    .least_operands = 1,
    .most_operands = 1,
    .options = (const Option *const[]){options, limit_options, input_options, NULL},
    .examples = "  hence solve puzzle.json\n",
    .run = run};
