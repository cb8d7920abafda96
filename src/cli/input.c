#include "cli/cli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Option input_options[] = {
    {"rules", 0, "SET",
     "what a link's marks mean: cave-sudoku, flaschenpost, masquerade or dark-matter"},
    {0}};

char *load_text(const char *operand, size_t *length) {
  FILE *file = strcmp(operand, "-") == 0 ? stdin : fopen(operand, "rb");
  if (!file) {
    *length = strlen(operand);
    return strdup(operand);
  }
  char *text = NULL;
  size_t room = 0;
  ssize_t read = getdelim(&text, &room, '\0', file);
  fclose(file);
  *length = read < 0 ? 0 : (size_t)read;
  return text;
}

HencePuzzle *load_puzzle(const Arguments *arguments, const char *operand) {
  size_t length;
  char *text = load_text(operand, &length);
  if (!text)
    return NULL;
  HenceError error;
  HenceReadOptions options = {.rule_set = option_value(arguments, "rules")};
  HencePuzzle *puzzle = hence_read(text, length, &options, &error);
  free(text);
  if (!puzzle)
    complain("%s", error.message);
  return puzzle;
}
