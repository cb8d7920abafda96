/* Which techniques a solve may use. */
#pragma once

#include "core/technique.h"

typedef LIST(const Technique *) TechniqueList;

/* Those that the options allow, easiest first. Fails on a name that is no technique or family. */
bool select_techniques(Arena *arena, const HenceOptions *options, TechniqueList *selected,
                       HenceError *error);

/* Whether a list of names, separated by commas, has this one. */
bool is_listed(const char *list, const char *wanted);
