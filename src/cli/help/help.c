#include "cli/help/help.h"

#include "cli/arguments.h"

#include <string.h>

const char *const exit_meanings[] = {
    [EXIT_DONE] = "done",
    [EXIT_UNSOLVED] = "the puzzle is stuck, broken or ambiguous, or the position has a mistake",
    [EXIT_REFUSED] = "bad usage, or input that cannot be read or whose rules are not understood"};

void print_overview(FILE *stream) {
  fputs("Hence " PURPOSE ".\n\n", stream);
  for (const Command *const *command = commands; *command; command++)
    fprintf(stream, "  hence %-7s %-12s  %s\n", (*command)->name, (*command)->operands,
            (*command)->summary);
  fputs("\n" OPERAND_HELP "\n"
        "`hence help COMMAND` gives options and examples; `hence --version` the version.\n\n"
        "Exit status:\n",
        stream);
  for (int status = EXIT_DONE; status <= EXIT_REFUSED; status++)
    fprintf(stream, "  %d  %s\n", status, exit_meanings[status]);
}

static void print_option(const Option *option) {
  char form[64];
  snprintf(form, sizeof form, "%c%c%c --%s %s", option->letter ? '-' : ' ',
           option->letter ? option->letter : ' ', option->letter ? ',' : ' ', option->name,
           option->value ? option->value : "");
  printf("  %-23s %s\n", form, option->help);
}

static void print_command(const Command *command) {
  printf("Usage: hence %s %s [OPTION]...\n%s.\n", command->name, command->operands,
         command->summary);
  if (strstr(command->operands, "PUZZLE"))
    puts(OPERAND_HELP);
  puts("\nOptions:");
  for (int i = 0; option_at(command, i); i++)
    print_option(option_at(command, i));
  printf("\nExamples:\n%s", command->examples);
}

static int flush_output(void) {
  return write_output(NULL, "") ? EXIT_DONE : EXIT_REFUSED;
}

int show_help(const Command *command) {
  command ? print_command(command) : print_overview(stdout);
  return flush_output();
}

static int run(const Arguments *arguments) {
  if (arguments->operand_count) {
    const Command *command = command_named(arguments->operands[0]);
    return command ? show_help(command) : EXIT_REFUSED;
  }
  if (option_value(arguments, "man"))
    print_manual();
  else if (option_value(arguments, "completion"))
    print_completion();
  else
    print_overview(stdout);
  return flush_output();
}

static const Option options[] = {{"man", 0, NULL, "print the source of the manual page"},
                                 {"completion", 0, NULL, "print the completion script for bash"},
                                 {0}};

const Command help_command = {.name = "help",
                              .operands = "[COMMAND]",
                              .summary = "List the commands, or give one's options and examples",
                              .most_operands = 1,
                              .options = (const Option *const[]){options, NULL},
                              .examples = "  hence help solve\n"
                                          "  hence help --man > hence.1\n",
                              .run = run};
