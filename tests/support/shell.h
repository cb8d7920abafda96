/* Running the command through a shell that works in a scratch folder. */
#pragma once

#include "support/testing.h"

/* All that the script prints. It has the command as $hence and the examples as $puzzles. */
const char *run_shell(const char *script);
