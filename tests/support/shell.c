#include "support/shell.h"

#include <stdio.h>

const char *run_shell(const char *script) {
  Text command = {.arena = test_arena()}, output = command;
  text_printf(&command,
              "hence=$(realpath \"${HENCE:-build/hence}\") puzzles=$PWD/puzzles folder=$(mktemp -d)"
              " && cd \"$folder\" && { %s; } 2>&1; rm -r \"$folder\"",
              script);
  FILE *shell = popen(text_string(&command), "r");
  ck_assert(shell);
  for (int byte; (byte = getc(shell)) != EOF;)
    text_add_char(&output, (char)byte);
  pclose(shell);
  return text_string(&output);
}
