/* The one table through which the engine sees techniques. */
#include "core/technique.h"

#include <string.h>

extern const Family classic_family, sums_family, lines_family, shading_family, islands_family,
    tallies_family, cipher_family, masks_family, voids_family, words_family, chains_family,
    cases_family;

const Family *const families[] = {
    &classic_family, &sums_family,   &lines_family, &shading_family, &islands_family,
    &tallies_family, &cipher_family, &masks_family, &voids_family,   &words_family,
    &chains_family,  &cases_family,  NULL};

const Technique *technique_named(const char *name) {
  for (const Family *const *family = families; *family; family++)
    for (const Technique *const *technique = (*family)->techniques; *technique; technique++)
      if (strcmp((*technique)->name, name) == 0)
        return *technique;
  return NULL;
}

const Family *family_of(const Technique *wanted) {
  for (const Family *const *family = families; *family; family++)
    for (const Technique *const *technique = (*family)->techniques; *technique; technique++)
      if (*technique == wanted)
        return *family;
  return NULL;
}
