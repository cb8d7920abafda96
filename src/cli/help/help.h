/* The help, the manual page and the shell's completion. All come from the table of commands. */
#pragma once

#include "cli/cli.h"

#include <stdio.h>

#define PURPOSE "solves a sudoku the way an expert would, and explains every step"
#define OPERAND_HELP "PUZZLE is a file, - for standard input, or the puzzle's text or link itself."

extern const char *const exit_meanings[3];

void print_overview(FILE *stream);
/* For NULL, the overview. Returns the exit status. */
int show_help(const Command *command);

void print_manual(void);
void print_completion(void);
