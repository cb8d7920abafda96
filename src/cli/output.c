#include "cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* These return 0, or the number of the error. */

static int write_stream(FILE *file, const char *text) {
  return fputs(text, file) != EOF && fflush(file) == 0 ? 0 : errno;
}

static int write_and_close(FILE *file, const char *text) {
  if (!file)
    return errno;
  int cause = write_stream(file, text);
  return fclose(file) != 0 && !cause ? errno : cause;
}

static mode_t usual_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

/* Writes beside the file and renames, which is all or nothing. */
static int replace(const char *path, mode_t mode, const char *text) {
  const char *slash = strrchr(path, '/');
  char draft[PATH_MAX];
  if (snprintf(draft, sizeof draft, "%.*s.hence-XXXXXX", slash ? (int)(slash - path) + 1 : 0,
               path) >= (int)sizeof draft)
    return ENAMETOOLONG;
  int descriptor = mkstemp(draft);
  if (descriptor < 0)
    return errno;
  fchmod(descriptor, mode); /* some file systems have no modes */
  int cause = write_and_close(fdopen(descriptor, "wb"), text);
  if (!cause && rename(draft, path) != 0)
    cause = errno;
  if (cause)
    unlink(draft);
  return cause;
}

/* Ctrl-C and its kin wait until the draft has been renamed or removed. */
static int replace_undisturbed(const char *path, mode_t mode, const char *text) {
  sigset_t all, before;
  sigfillset(&all);
  signal(SIGXFSZ, SIG_IGN);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  int cause = replace(path, mode, text);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return cause;
}

static int write_file(const char *path, const char *text) {
  struct stat old;
  if (stat(path, &old) != 0)
    return replace_undisturbed(path, usual_mode(), text);
  /* A device or a pipe is written to, never replaced; nor is what /dev/stdout stands for. */
  if (!S_ISREG(old.st_mode) || !strncmp(path, "/dev/std", 8) || !strncmp(path, "/dev/fd/", 8))
    return write_and_close(fopen(path, "ab"), text);
  char target[PATH_MAX];
  if (access(path, W_OK) != 0 || !realpath(path, target))
    return errno;
  return replace_undisturbed(target, old.st_mode & 0777, text);
}

bool write_output(const char *path, const char *text) {
  bool to_file = path && strcmp(path, "-") != 0;
  int cause = to_file ? write_file(path, text) : write_stream(stdout, text);
  /* A reader that has seen enough, as `head` has, needs no telling. */
  if (cause && cause != EPIPE)
    complain("cannot write %s: %s", to_file ? path : "the output", strerror(cause));
  return !cause;
}
