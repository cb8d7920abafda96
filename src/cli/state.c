#include "cli/input.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const Option state_options[] = {
    {"state", 0, "FILE", "your position: a grid, a link, or facts such as r1c1=5"},
    {"marks", 0, "KIND", "complete, if its pencil marks list every candidate; or notes"},
    {0}};

char *load_position(const char *operand) {
  if (strchr(operand, '=') && access(operand, F_OK) != 0)
    return strdup(operand);
  size_t length;
  char *text = load_text(operand, &length);
  if (text && strlen(text) != length) {
    complain("%s is not UTF-8 text", input_name(operand));
    free(text);
    return NULL;
  }
  return text;
}

bool read_state(const Arguments *arguments, HenceOptions *options) {
  const char *marks = option_value(arguments, "marks"), *state = option_value(arguments, "state");
  if (marks && strcmp(marks, "complete") != 0 && strcmp(marks, "notes") != 0) {
    complain("--marks takes complete or notes, not \"%s\"", marks);
    return false;
  }
  if (marks)
    options->marks = *marks == 'c' ? HENCE_MARKS_COMPLETE : HENCE_MARKS_NOTES;
  options->state = state ? load_position(state) : NULL;
  return !state || options->state;
}
