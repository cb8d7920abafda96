/* From the words of a command line to a running command. */
#pragma once

#include "cli/cli.h"

extern const Command *const commands[]; /* ends with NULL */

/* Complains and returns NULL if there is none. */
const Command *command_named(const char *typed);
/* Counts through all the command's lists of options. NULL past the last. */
const Option *option_at(const Command *command, int index);

/* argv[0] is the command's name. */
int run_command(const Command *command, int argc, char **argv);
bool is_help(const char *word);
