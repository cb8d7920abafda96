/* Reading the answers of hint, why and check. Both of these free the answer. */
#pragma once

#include "hence.h"

/* Takes over `text`, which the answer has written. */
const char *test_answer(HenceAnswer *answer, char *text);
/* Returns the answer in plain text, and asserts that its XHTML page is well-formed. */
const char *test_page(HenceAnswer *answer);
