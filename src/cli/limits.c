#include "cli/cli.h"

const Option limit_options[] = {
    {"only", 0, "NAMES", "use only these techniques or families, separated by commas"},
    {"without", 0, "NAMES", "leave out these techniques or families"},
    {"max-difficulty", 0, "D", "take no step above this difficulty, such as 3.5"},
    {"no-uniqueness", 0, NULL, "leave out arguments that rely on there being one solution"},
    {"budget", 0, "N", "work up to N times as long as usual before giving up"},
    {0}};

bool read_limits(const Arguments *arguments, HenceOptions *options) {
  double budget = 1;
  options->only = option_value(arguments, "only");
  options->without = option_value(arguments, "without");
  options->no_uniqueness = option_value(arguments, "no-uniqueness");
  bool sound = option_number(arguments, "max-difficulty", 1, 20, &options->max_difficulty) &&
               option_number(arguments, "budget", 1, 100000, &budget);
  options->budget = (int)budget;
  return sound;
}
