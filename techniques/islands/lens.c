#include "islands/lens.h"

static Lens lens_on(const Survey *survey, const Island *island, const Technique *technique) {
  Lens lens = {.model = survey->grid->model,
               .values = survey->grid->values,
               .survey = survey,
               .island = island,
               .colour = survey->colour,
               .variant = technique->variant,
               .difficulty = technique->difficulty};
  for (int helper = 0; helper < HELPER_COUNT; helper++)
    lens.heeded |= survey->helpers[helper] ? 1U << helper : 0;
  return lens;
}

Lens lens_for(Scan *scan, const Survey *survey, const Island *island) {
  Lens lens = lens_on(survey, island, scan->technique);
  lens.scan = scan;
  return lens;
}

void offer_argument(Lens *lens, Argument *argument, const int *notes, int note_count) {
  lens->refuted = false;
  argument(lens);
  if (lens->refuted)
    offer_contradiction(lens->scan, lens->difficulty, notes, note_count);
  else
    offer(lens->scan, lens->difficulty, notes, note_count);
}

void argue_island(Scan *scan, Argument *argument) {
  const Island *island = scan->primitive;
  const Survey *survey = survey_of(scan->grid, island->colour);
  if (is_settled(survey, island))
    return;
  scan->work += 4;
  Lens lens = lens_for(scan, survey, island);
  offer_argument(&lens, argument, NO_NOTES);
}

Lens lens_to_explain(const Why *why, const Survey *survey, const Island *island,
                     const void *context) {
  Lens lens = lens_on(survey, island, why->technique);
  lens.context = context;
  return lens;
}
