#include "support/testing.h"

#define TWO_CAGES(third, fourth)                                                                   \
  "{'size': 6, 'rules': [{'type': 'cage', 'cells': ['r1c1', 'r1c2'], 'sum': 'A'},"                 \
  " {'type': 'cage', 'cells': ['" third "', '" fourth "'], 'sum': 'A'}]}"

START_TEST(a_shared_total_needs_separate_ways) {
  const char *text = assert_fires("shared-code", TWO_CAGES("r1c4", "r1c5"), "", "letter(A)=5..9");
  assert_contains(text, "Only 5, 6, 7, 8 and 9 can be made in two such ways.");
  assert_fires("shared-code", TWO_CAGES("r1c4", "r1c5"), "letter(A)=4", "false");
  assert_silent("shared-code", TWO_CAGES("r1c4", "r2c4"), "");
}
END_TEST

START_TEST(shared_totals_are_sound) {
  assert_sound("shared-code", TWO_CAGES("r1c4", "r1c5"), 40);
}
END_TEST

SUITE("shared code", a_shared_total_needs_separate_ways, shared_totals_are_sound)
