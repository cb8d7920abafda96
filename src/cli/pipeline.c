#include "cli/pipeline.h"

#include "cli/input.h"
#include "cli/progress.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS_A_JOB = 128, MOST_JOBS = 256 };

typedef struct Slot {
  Outcome outcome;
  bool done;
} Slot;

typedef struct Pipeline {
  const Task *task;
  pthread_mutex_t lock; /* over all below, and over reading and writing */
  pthread_cond_t room;
  char *const *operands;
  int operands_left;
  const char *name;
  FILE *file;
  HenceCollection *collection;
  Slot *slots; /* a ring */
  long slot_count, taken, written;
  Progress progress;
  int status;
  bool stopped;
} Pipeline;

static void raise_status(Pipeline *pipeline, int status) {
  pipeline->status = status > pipeline->status ? status : pipeline->status;
}

static void close_collection(Pipeline *pipeline) {
  hence_collection_free(pipeline->collection);
  if (pipeline->file)
    close_input(pipeline->file);
  pipeline->collection = NULL;
  pipeline->file = NULL;
}

/* A file that cannot be read is reported, and the next one is tried. */
static bool read_entry(Pipeline *pipeline, HenceEntry *entry) {
  HenceError error;
  while (pipeline->file || pipeline->operands_left) {
    if (!pipeline->file) {
      pipeline->operands_left--;
      pipeline->name = input_name(*pipeline->operands);
      pipeline->file = open_input(*pipeline->operands++);
      pipeline->collection = pipeline->file ? hence_collection_open(pipeline->file, &error) : NULL;
    }
    bool read = pipeline->collection && hence_collection_next(pipeline->collection, entry, &error);
    if (read && entry->text)
      return true;
    if (!read)
      raise_status(pipeline, pipeline->file ? complain("%s: %s", pipeline->name, error.message)
                                            : EXIT_REFUSED);
    close_collection(pipeline);
  }
  return false;
}

static void write_finished(Pipeline *pipeline) {
  for (Slot *slot; (slot = &pipeline->slots[pipeline->written % pipeline->slot_count])->done;
       pipeline->written++) {
    slot->done = false;
    progress_make_way(&pipeline->progress, *slot->outcome.message);
    if (*slot->outcome.message)
      complain("%s", slot->outcome.message);
    pipeline->stopped |= puts(slot->outcome.line) == EOF;
    raise_status(pipeline, slot->outcome.status);
  }
  progress_show(&pipeline->progress, pipeline->written, pipeline->file);
  pthread_cond_broadcast(&pipeline->room);
}

static void work_on_entries(Pipeline *pipeline, void *worker) {
  const Task *task = pipeline->task;
  for (;;) {
    while (!pipeline->stopped && pipeline->taken - pipeline->written == pipeline->slot_count)
      pthread_cond_wait(&pipeline->room, &pipeline->lock);
    HenceEntry entry;
    if (pipeline->stopped || !read_entry(pipeline, &entry))
      return;
    char *text = malloc(entry.length + 1);
    if (!text) {
      raise_status(pipeline, complain("out of memory"));
      return;
    }
    entry.text = memcpy(text, entry.text, entry.length);
    Slot *slot = &pipeline->slots[pipeline->taken++ % pipeline->slot_count];
    const char *name = pipeline->name;
    pthread_mutex_unlock(&pipeline->lock);
    task->work(worker, task->settings, &entry, name, &slot->outcome);
    free(text);
    pthread_mutex_lock(&pipeline->lock);
    slot->done = true;
    write_finished(pipeline);
  }
}

static void *run_worker(void *untyped) {
  Pipeline *pipeline = untyped;
  pthread_mutex_lock(&pipeline->lock);
  void *worker = pipeline->stopped ? NULL : pipeline->task->hire(pipeline->task->settings);
  if (worker) {
    work_on_entries(pipeline, worker);
    pipeline->task->dismiss(worker);
  } else {
    pipeline->stopped = true;
    raise_status(pipeline, EXIT_REFUSED);
  }
  pthread_mutex_unlock(&pipeline->lock);
  return NULL;
}

int run_pipeline(const Task *task, char *const *operands, int operand_count, int jobs) {
  jobs = jobs < MOST_JOBS ? jobs : MOST_JOBS;
  Pipeline pipeline = {.task = task,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .room = PTHREAD_COND_INITIALIZER,
                       .operands = operands,
                       .operands_left = operand_count,
                       .slot_count = jobs == 1 ? 1 : SLOTS_A_JOB * jobs,
                       .progress = progress_start()};
  pipeline.slots = calloc((size_t)pipeline.slot_count, sizeof *pipeline.slots);
  if (!pipeline.slots)
    return complain("out of memory");
  pthread_t threads[MOST_JOBS];
  int started = 0;
  while (started < jobs - 1 && pthread_create(&threads[started], NULL, run_worker, &pipeline) == 0)
    started++;
  run_worker(&pipeline);
  while (started)
    pthread_join(threads[--started], NULL);
  progress_make_way(&pipeline.progress, true);
  close_collection(&pipeline);
  free(pipeline.slots);
  if (!pipeline.taken && !pipeline.status)
    return complain("there is no puzzle in the input");
  /* This reports a write that has failed. */
  return write_output(NULL, "") && !pipeline.stopped ? pipeline.status : EXIT_REFUSED;
}
