/* For readers that have to find facts among other text. parse_fact itself is in fact.h. */
#pragma once

#include "core/fact.h"

/* The text starts with a name and an operator, as "r1c1=5", "mask(3) != never" and "r1c1 is 5" do.
 */
bool opens_fact(const char *text);
/* As parse_fact, but a numeral is the puzzle's own symbol, which differs where they run from 0. */
bool parse_fact_in_symbols(Model *model, const char *text, Fact *fact, HenceError *error);
