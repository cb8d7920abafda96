#include "cli/answer.h"

static HenceAnswer *ask(const HencePuzzle *puzzle, const Arguments *arguments,
                        const HenceOptions *options, HenceError *error) {
  return hence_why(puzzle, arguments->operands[1], options, error);
}

static int run(const Arguments *arguments) {
  return run_question(arguments, ask);
}

const Command why_command = {.name = "why",
                             .operands = "PUZZLE FACT",
                             .summary = "Give only the steps that lead to a fact, or to its denial",
                             .least_operands = 2,
                             .most_operands = 2,
                             .options = (const Option *const[]){state_options, answer_options,
                                                                limit_options, input_options, NULL},
                             .examples =
                                 "  hence why puzzle.json r4c5=7\n"
                                 "  hence why puzzle.json 'shade(r3c6)=shaded' -o why.xhtml\n",
                             .run = run};
