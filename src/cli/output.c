#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool write_output(const char *path, const char *text) {
  FILE *file = path ? fopen(path, "wb") : stdout;
  bool written = file && fputs(text, file) != EOF && fflush(file) == 0;
  if (file && path)
    written &= fclose(file) == 0;
  if (!written)
    complain("cannot write %s: %s", path ? path : "the output", strerror(errno));
  return written;
}
