#include "tallies/words.h"

#include "core/combinations.h"

void say_tally_total(Why *why, const Total *total) {
  if (!total->letter_count) {
    say(why, total_is_number(total) ? "%d" : "%d to %d", total->span.least, total->span.most);
    return;
  }
  Unknown letters[MAX_TOTAL_LETTERS];
  Fact known[MAX_TOTAL_LETTERS];
  int count = 0;
  total_unknowns(why->model, total, letters);
  for (int i = 0; i < total->letter_count; i++)
    if (why->values[letters[i]] != unknown_info(why->model, letters[i])->all &&
        (i == 0 || letters[i] != letters[i - 1]))
      known[count++] = (Fact){letters[i], why->values[letters[i]]};
  Span span = total_span(why->model, why->values, total);
  say(why, "%s", total->letters);
  if (span.least == span.most)
    say(why, " = %d", span.least);
  else if (count)
    say(why, " (%F)", known, count);
}

void say_added(Why *why, Values digits) {
  if (value_count(digits) > 1)
    say(why, "%+ = ", digits);
  say(why, "%d", digit_sum(digits));
}

void say_sides(Why *why, const Tally *tally, Values places) {
  Fact known[MAX_SIZE];
  int count = 0;
  EACH_VALUE(place, places) {
    Unknown unknown = tally->counts[place].unknown;
    if (why->values[unknown] != unknown_info(why->model, unknown)->all &&
        (!count || known[count - 1].unknown != unknown))
      known[count++] = (Fact){unknown, why->values[unknown]};
  }
  if (count)
    say(why, " %F.", known, count);
}

void say_reckoned(Why *why) {
  if (why->conclusion_count)
    say_conclusions(why, " So ", ".");
  else
    say(why, " That cannot be.");
}
