/* What hint, why and check share. */
#pragma once

#include "cli/cli.h"

/* --json, --output and --format. */
extern const Option answer_options[];

typedef HenceAnswer *Asker(const HencePuzzle *puzzle, const Arguments *arguments,
                           const HenceOptions *options, HenceError *error);

/* Reads the puzzle and the options, asks, presents the answer, and returns the exit status. */
int run_question(const Arguments *arguments, Asker *ask);
