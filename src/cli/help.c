#include "cli/arguments.h"

void print_overview(FILE *stream) {
  fputs("Hence solves a sudoku the way an expert would, and explains every step.\n\n", stream);
  for (const Command *const *command = commands; *command; command++)
    fprintf(stream, "  hence %-8s %-12s %s\n", (*command)->name, (*command)->operands,
            (*command)->summary);
  fputs("\nPUZZLE is a file, - for standard input, or the puzzle's text or link itself.\n"
        "`hence COMMAND --help` gives its options and examples; `hence --version` the version.\n"
        "Exit status: 0 done; 1 stuck, broken, ambiguous or a mistake; 2 bad usage or input.\n",
        stream);
}

static void print_option(const Option *option) {
  char form[64];
  snprintf(form, sizeof form, "%c%c%c --%s %s", option->letter ? '-' : ' ',
           option->letter ? option->letter : ' ', option->letter ? ',' : ' ', option->name,
           option->value ? option->value : "");
  printf("  %-26s %s\n", form, option->help);
}

void print_help(const Command *command) {
  printf("Usage: hence %s %s [OPTION]...\n%s.\n\nOptions:\n", command->name, command->operands,
         command->summary);
  for (const Option *const *list = command->options; *list; list++)
    for (const Option *option = *list; option->name; option++)
      print_option(option);
  printf("\nExamples:\n%s", command->examples);
}
