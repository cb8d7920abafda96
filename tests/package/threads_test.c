/* Many threads work on the same puzzles at once, and each gets what one alone would. They start
 * together in a fresh process, so they are also the first to call libxml2. */
#include "support/testing.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 8 };

static const char *const paths[] = {"puzzles/cave-sudoku/small.json", "puzzles/killer/small.json",
                                    "puzzles/classic/colouring.json"};

typedef struct Worker {
  const HencePuzzle *const *puzzles;
  pthread_barrier_t *start;
  char *written;
  size_t length;
} Worker;

static void write_document(FILE *stream, HenceDocument *document) {
  for (int i = 0; document && i < hence_file_count(document); i++)
    fputs(hence_file(document, i).text, stream);
  hence_document_free(document);
}

static void write_all_about(FILE *stream, const HencePuzzle *puzzle) {
  HenceError error = {""};
  HenceWalkthrough *walkthrough = hence_solve(puzzle, NULL, &error);
  HenceAnswer *verdict = hence_check(puzzle, NULL, &error);
  char *file = hence_puzzle_json(puzzle, &error);
  if (walkthrough && verdict && file) {
    write_document(stream, hence_report(walkthrough, &(HenceStyle){.format = HENCE_XHTML}, &error));
    write_document(stream, hence_answer_report(verdict, NULL, &error));
    hence_puzzle_free(hence_read(file, strlen(file), NULL, &error));
    char *trace = hence_trace_json(walkthrough, &error);
    fputs(trace ? trace : "", stream);
    free(trace);
  }
  if (*error.message)
    fprintf(stream, "FAILED: %s", error.message);
  free(file);
  hence_answer_free(verdict);
  hence_walkthrough_free(walkthrough);
}

static void *work(void *untyped) {
  Worker *worker = untyped;
  FILE *stream = open_memstream(&worker->written, &worker->length);
  if (worker->start)
    pthread_barrier_wait(worker->start);
  for (int i = 0; i < COUNT(paths); i++)
    write_all_about(stream, worker->puzzles[i]);
  fclose(stream);
  return NULL;
}

START_TEST(threads_write_the_same_reports) {
  const HencePuzzle *puzzles[COUNT(paths)];
  for (int i = 0; i < COUNT(paths); i++)
    puzzles[i] = test_puzzle(paths[i]);
  pthread_barrier_t start;
  pthread_barrier_init(&start, NULL, THREADS);
  pthread_t threads[THREADS];
  Worker workers[THREADS], alone = {.puzzles = puzzles};
  for (int i = 0; i < THREADS; i++) {
    workers[i] = (Worker){.puzzles = puzzles, .start = &start};
    ck_assert_int_eq(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
  }
  for (int i = 0; i < THREADS; i++)
    pthread_join(threads[i], NULL);
  work(&alone);
  assert_contains(alone.written, "</html>");
  ck_assert(!strstr(alone.written, "FAILED"));
  for (int i = 0; i < THREADS; i++) {
    ck_assert_msg(strcmp(workers[i].written, alone.written) == 0, "thread %d differs", i);
    free(workers[i].written);
  }
  free(alone.written);
  pthread_barrier_destroy(&start);
}

SUITE("threads", threads_write_the_same_reports)
