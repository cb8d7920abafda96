/* Picks the command and runs it. */
#include "cli/arguments.h"

#include <stdio.h>
#include <string.h>

extern const Command solve_command, convert_command, learn_command, hint_command, why_command,
    check_command, pick_command, rate_command;

const Command *const commands[] = {&solve_command, &rate_command,    &hint_command,
                                   &why_command,   &check_command,   &learn_command,
                                   &pick_command,  &convert_command, NULL};

static int refuse_command(const char *typed) {
  const char *names[16];
  int count = 0;
  for (; commands[count]; count++)
    names[count] = commands[count]->name;
  const char *meant = hence_nearest(typed, names, count);
  if (meant)
    return complain("unknown command \"%s\"; did you mean \"%s\"?", typed, meant);
  return complain("unknown command \"%s\"; `hence --help` lists them", typed);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    print_overview(stderr);
    return EXIT_REFUSED;
  }
  if (strcmp(argv[1], "--version") == 0)
    return write_output(NULL, "hence " HENCE_VERSION "\n") ? EXIT_DONE : EXIT_REFUSED;
  if (is_help(argv[1]) || strcmp(argv[1], "help") == 0) {
    print_overview(stdout);
    return EXIT_DONE;
  }
  for (const Command *const *command = commands; *command; command++)
    if (strcmp((*command)->name, argv[1]) == 0)
      return run_command(*command, argc - 1, argv + 1);
  return refuse_command(argv[1]);
}
