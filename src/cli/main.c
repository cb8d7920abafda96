/* Picks the command and runs it. */
#include "cli/arguments.h"
#include "cli/help/help.h"

#include <string.h>

extern const Command solve_command, convert_command, learn_command, hint_command, why_command,
    check_command, pick_command, rate_command, help_command;

const Command *const commands[] = {
    &solve_command, &rate_command, &hint_command,    &why_command,  &check_command,
    &learn_command, &pick_command, &convert_command, &help_command, NULL};

const Command *command_named(const char *typed) {
  const char *names[sizeof commands / sizeof *commands];
  int count = 0;
  for (; commands[count]; count++) {
    names[count] = commands[count]->name;
    if (strcmp(names[count], typed) == 0)
      return commands[count];
  }
  const char *meant = hence_nearest(typed, names, count);
  if (meant)
    complain("unknown command \"%.60s\"; did you mean \"%s\"?", typed, meant);
  else
    complain("unknown command \"%.60s\"; `hence --help` lists them", typed);
  return NULL;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    print_overview(stderr);
    return EXIT_REFUSED;
  }
  if (strcmp(argv[1], "--version") == 0)
    return write_output(NULL, "hence " HENCE_VERSION "\n") ? EXIT_DONE : EXIT_REFUSED;
  const Command *command = is_help(argv[1]) ? &help_command : command_named(argv[1]);
  return command ? run_command(command, argc - 1, argv + 1) : EXIT_REFUSED;
}
