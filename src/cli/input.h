/* An operand as a stream, for commands that read more than one puzzle or a list of words. */
#pragma once

#include "cli/cli.h"

#include <stdio.h>

/* What a message calls the operand. */
const char *input_name(const char *operand);
/* Complains and returns NULL on failure. */
FILE *open_input(const char *operand);
void close_input(FILE *file);
/* Reads and closes the file. If it has more than `most` bytes, `*length` is one more than that.
 * Complains and returns NULL on failure. */
char *read_input(FILE *file, const char *name, size_t most, size_t *length);
