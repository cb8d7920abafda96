/* Real positions in which a technique has something to say, found by solving the samples. */
#pragma once

#include "core/technique.h"
#include "report/lessons/samples.h"

typedef struct Example {
  const Sample *sample;
  Grid *grid; /* before the step */
  const Step *step;
  const Case *supposed; /* the case that it occurs in, or NULL */
} Example;

typedef LIST(Example) ExampleList;

/* Up to `wanted`, the plainest first. They live as long as the samples and the arena. */
ExampleList find_examples(Arena *arena, SampleList samples, const Technique *technique, int wanted);
