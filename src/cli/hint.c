#include "cli/answer.h"

#include <string.h>

/* A person wants a nudge first; a program wants all that there is. */
static HenceAnswer *ask(const HencePuzzle *puzzle, const Arguments *arguments,
                        const HenceOptions *options, HenceError *error) {
  const char *level = option_value(arguments, "level");
  if (!level)
    level = option_value(arguments, "json") ? "3" : "1";
  return hence_hint(puzzle, options, strlen(level) == 1 ? *level - '0' : 0, error);
}

static int run(const Arguments *arguments) {
  return run_question(arguments, ask);
}

static const Option options[] = {
    {"level", 0, "1-3", "1 says where to look, 2 names the technique, 3 gives the whole step"},
    {0}};

const Command hint_command = {
    .name = "hint",
    .operands = "PUZZLE",
    .summary = "Find your mistakes, or else your next move",
    .least_operands = 1,
    .most_operands = 1,
    .options = (const Option *const[]){options, state_options, answer_options, limit_options,
                                       input_options, NULL},
    .examples = "  hence hint puzzle.json --state my-grid.txt\n"
                "  hence hint puzzle.json --state 'r1c1=5 r2c3!=7' --level 3 -o hint.xhtml\n",
    .run = run};
