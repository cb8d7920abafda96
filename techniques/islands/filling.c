#include "islands/filling.h"

#include "core/combinations.h"

#include <string.h>

typedef struct Filler {
  Lens *lens;
  Values candidates[MAX_SIZE], fixed;
  int count;
  Values *supported;
  Fillings *fillings;
} Filler;

static bool try_set(Values digits, int sum, void *context) {
  Filler *filler = context;
  Fillings *fillings = filler->fillings;
  digits |= filler->fixed;
  sum += digit_sum(filler->fixed);
  add_work(filler->lens, 4);
  if (!total_fits(filler->lens, sum) ||
      !support_layouts(filler->candidates, filler->count, digits, filler->supported))
    return true;
  if (fillings->count == fillings->room) {
    fillings->overflowed = true;
    return false;
  }
  fillings->sets[fillings->count++] = digits;
  total_support(&filler->lens->island->total, sum, fillings->letters);
  return true;
}

int fill_island(Lens *lens, const Values *candidates, int count, Values *supported,
                Fillings *fillings) {
  Filler filler = {.lens = lens, .count = count, .fillings = fillings};
  filler.supported = supported;
  memcpy(filler.candidates, candidates, sizeof *candidates * (size_t)count);
  if (lens->island->size == SIZE_DIGIT)
    filler.candidates[0] &= value_bit(count);
  Values pool = 0;
  for (int i = 0; i < count; i++) {
    pool |= filler.candidates[i];
    filler.fixed |= is_single(filler.candidates[i]) ? filler.candidates[i] : 0;
  }
  Span total = look_total(lens);
  int before = fillings->count, fixed = digit_sum(filler.fixed);
  if (filler.candidates[0] && !fillings->overflowed)
    each_combination(pool & ~filler.fixed, count - value_count(filler.fixed),
                     (Span){total.least - fixed, total.most - fixed}, try_set, &filler);
  return fillings->count - before;
}

void claim_letters(Lens *lens, const Values *letters) {
  Unknown unknowns[MAX_TOTAL_LETTERS];
  for (int i = total_unknowns(lens->model, &lens->island->total, unknowns); i-- > 0;)
    claim(lens, unknowns[i], letters[i]);
}

void say_fillings(Why *why, Lens *lens, const Values *sets, int count) {
  Span total = look_total(lens);
  for (int i = 0; i < count; i++) {
    say(why, "%|%+", i, count, sets[i]);
    if (total.least != total.most && !is_single(sets[i]))
      say(why, " = %d", digit_sum(sets[i]));
  }
}
