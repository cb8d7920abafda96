/* Ctrl-C at the worst moment: the kernel sends it as soon as the command creates a file. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for F_SETSIG */
#include "support/shell.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

static void become_interrupted_solve(const char *folder, const char *report) {
  const char *hence = getenv("HENCE");
  int watch = inotify_init();
  signal(SIGINT, SIG_DFL);
  if (inotify_add_watch(watch, folder, IN_CREATE) >= 0 && fcntl(watch, F_SETFL, O_ASYNC) == 0 &&
      fcntl(watch, F_SETOWN, getpid()) == 0 && fcntl(watch, F_SETSIG, SIGINT) == 0)
    execl(hence ? hence : "build/hence", "hence", "solve", "puzzles/killer/small.json", "-o",
          report, NULL);
  _exit(EXIT_FAILURE);
}

START_TEST(ctrl_c_leaves_no_half_written_report) {
  char folder[] = "/tmp/hence-XXXXXX";
  ck_assert(mkdtemp(folder));
  Text report = {.arena = test_arena()}, script = report;
  text_printf(&report, "%s/r.xhtml", folder);
  pid_t child = fork();
  if (child == 0)
    become_interrupted_solve(folder, report.bytes);
  int status = 0;
  waitpid(child, &status, 0);
  text_printf(&script, "ls -A %s; tail -n 1 %s | grep -o '</html>'; rm -r %s", folder, report.bytes,
              folder);
  ck_assert_str_eq(run_shell(script.bytes), "r.xhtml\n</html>\n");
  ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
}

SUITE("interrupt", ctrl_c_leaves_no_half_written_report)
