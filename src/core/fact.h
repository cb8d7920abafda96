/* Facts and sources as the trace spells them: "r4c7!=1,9", "shade(r1c1)=shaded", "row 3". */
#pragma once

#include "core/model.h"

void text_add_fact(Text *text, const Model *model, Fact fact);
void text_add_source(Text *text, Source source);
/* A sum that the model has not met is added to it: call grid_extend before using the fact. */
bool parse_fact(Model *model, const char *text, Fact *fact, HenceError *error);

/* By value, and by UnknownKind. */
extern const char *const colour_names[2], *const mask_names[3];
extern const char *const unknown_names[UNKNOWN_OWNER + 1];
