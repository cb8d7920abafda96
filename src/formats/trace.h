/* Writing JSON: the puzzle file, steps and the trace. */
#pragma once

#include "core/step.h"

#include <cjson/cJSON.h>

cJSON *facts_json(Arena *arena, const Model *model, const Fact *facts, int count);
cJSON *sources_json(Arena *arena, const Source *sources, int count);
cJSON *steps_json(Arena *arena, const Model *model, StepList steps);

/* An object with a line for each key, and for each item of a list under a key. Deletes `json`, and
 * returns text for the caller of the library to free(). */
char *json_release(Arena *arena, cJSON *json);
