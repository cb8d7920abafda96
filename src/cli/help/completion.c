/* Completion for bash: the commands and their options, followed by the script that uses them. */
#include "cli/arguments.h"
#include "cli/help/help.h"

static const unsigned char script[] = {
#include "src/cli/help/completion.bash.inc"
    0};

static void print_command(const Command *command) {
  printf("  %s) echo '%s", command->name, command->operands);
  for (int i = 0; option_at(command, i); i++) {
    const Option *option = option_at(command, i);
    const char *value = option->value ? option->value : "";
    printf(" --%s=%s", option->name, value);
    if (option->letter)
      printf(" -%c=%s", option->letter, value);
  }
  puts("' ;;");
}

void print_completion(void) {
  puts("# shellcheck shell=bash\n"
       "# The commands; or one's operands, and its options with what their values are called.\n"
       "_hence_usage() {\n  case $1 in");
  for (const Command *const *command = commands; *command; command++)
    print_command(*command);
  fputs("  '') echo '", stdout);
  for (const Command *const *command = commands; *command; command++)
    printf("%s ", (*command)->name);
  printf("--help --version' ;;\n  esac\n}\n\n%s", script);
}
