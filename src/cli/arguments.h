/* From the words of a command line to a running command, and the help that explains them. */
#pragma once

#include "cli/cli.h"

#include <stdio.h>

extern const Command *const commands[]; /* ends with NULL */

/* argv[0] is the command's name. */
int run_command(const Command *command, int argc, char **argv);

bool is_help(const char *word);
void print_overview(FILE *stream);
void print_help(const Command *command);
