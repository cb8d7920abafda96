#include "support/testing.h"

/* Its cages are a diagonal, which is an extra house, a bent cage and two knight's moves. */
static const char caged[] =
    "{'size': 6, 'rules': ["
    "{'type': 'cage', 'cells': ['r1c1', 'r2c2', 'r3c3', 'r4c4', 'r5c5', 'r6c6']},"
    "{'type': 'cage', 'cells': ['r2c3', 'r2c4', 'r3c4', 'r3c5']},"
    "{'type': 'cage', 'cells': ['r4c1', 'r6c2']}, {'type': 'cage', 'cells': ['r4c3', 'r5c1']}]}";
static const char jigsaw[] =
    "{'size': 5, 'regions': ['aaabb', 'aacbb', 'dcccb', 'ddcee', 'ddeee']}";

START_TEST(patterns_are_sound_with_boxes) {
  assert_sound("classic,chains", "{'size': 6}", 60);
}
END_TEST

START_TEST(patterns_are_sound_with_irregular_regions) {
  assert_sound("classic,chains", jigsaw, 60);
}
END_TEST

START_TEST(patterns_are_sound_without_regions) {
  assert_sound("classic,chains",
               "{'size': 5, 'regions': ['.....', '.....', '.....', '.....', '.....']}", 40);
}
END_TEST

START_TEST(patterns_are_sound_with_other_groups) {
  assert_sound("classic,chains", caged, 60);
}
END_TEST

SUITE("classic soundness", patterns_are_sound_with_boxes, patterns_are_sound_with_irregular_regions,
      patterns_are_sound_without_regions, patterns_are_sound_with_other_groups)
