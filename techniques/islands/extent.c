#include "islands/extent.h"

Span look_total(Lens *lens) {
  Unknown letters[MAX_TOTAL_LETTERS];
  const Total *total = &lens->island->total;
  for (int i = lens->noting ? total_unknowns(lens->model, total, letters) : 0; i-- > 0;)
    lens_note(lens, letters[i]);
  return total_span(lens->model, lens->values, total);
}

bool total_fits(const Lens *lens, int sum) {
  return total_allows(lens->model, lens->values, &lens->island->total, sum);
}

static void lower_most(Extent *extent, int most, Bound by) {
  if (most < extent->most) {
    extent->most = most;
    extent->most_by = by;
  }
}

static void raise_least(Extent *extent, int least, Bound by) {
  if (least > extent->least) {
    extent->least = least;
    extent->least_by = by;
  }
}

static void bound_by_size(Lens *lens, Extent *extent) {
  int size = lens->island->size;
  if (size == SIZE_DIGIT) {
    Values sizes = look(lens, lens->island->cell);
    Values enough = sizes & value_range(extent->count, MAX_SIZE);
    lower_most(extent, greatest_value(sizes), BY_SIZE);
    raise_least(extent, enough ? least_value(enough) : 0, BY_SIZE);
  } else if (size) {
    extent->most = size;
    extent->most_by = BY_SIZE;
    raise_least(extent, size, BY_SIZE);
  }
}

static void bound_by_total(Lens *lens, const Patch *patch, Extent *extent) {
  Span total = look_total(lens);
  Tally low = tally_patch(lens, patch, LOW), high = tally_patch(lens, patch, HIGH);
  if (low.sum == high.sum && !total_fits(lens, low.sum))
    raise_least(extent, extent->count + 1, BY_TOTAL);
  while (low.sum <= total.most && low.count <= extent->most)
    tally_add(&low, lens->model->digits);
  lower_most(extent, low.count - 1, BY_TOTAL);
  while (high.sum < total.least && high.count <= extent->most)
    tally_add(&high, lens->model->digits);
  raise_least(extent, high.count, BY_TOTAL);
  add_work(lens, low.count + 2);
}

Extent extent_of(Lens *lens, const Patch *patch) {
  const Layout *layout = &lens->model->layout;
  Extent extent = {patch->count, patch->count, layout->cell_count, BY_NOTHING, BY_NOTHING};
  bound_by_size(lens, &extent);
  if (heeds(lens, DISTINCT))
    lower_most(&extent, layout->size, BY_DISTINCT);
  if (lens->island->total.given)
    bound_by_total(lens, patch, &extent);
  return extent;
}
