#include "core/step.h"

const char *step_summary(Arena *arena, const Step *step) {
  if (!*step->closing)
    return step->text;
  Text text = {.arena = arena};
  text_add(&text, step->text);
  text_add(&text, *step->text ? " " : "");
  text_add(&text, step->closing);
  return text.bytes;
}

int steps_load(StepList steps) {
  int load = 0;
  for (int i = 0; i < steps.count; i++)
    load += steps.items[i].load;
  return load;
}
