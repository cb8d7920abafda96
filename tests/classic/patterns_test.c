#include "support/examples.h"

static const Example locked[] = {
    {"pointing", "", "5@b1:12", "5@b1:15", "r1c5!=5", "also the only 5 of row 1"},
    {"claiming", "", "5@r1:12", "5@r1:14", "r2c1!=5", "also the only 5 of box 1"},
    {"direct-pointing", "5@b1:12", "5@b2:15", "5@b2:159", "r2c5=5", "only r2c5 for the 5 of box 2"},
};

static const Example subsets[] = {
    {"naked-pair", "r1c1=1,2", "r1c5=1,2", "r1c5=1,2,3", "r1c9!=1,2", "can hold only 1 and 2"},
    {"naked-triple", "r1c1=1,2 r1c4=2,3", "r1c7=1,3", "r1c7=1,4", "r1c9!=1,2,3", "three digits"},
    {"naked-quad", "r1c1=1,2 r1c4=2,3 r1c7=3,4", "r1c8=1,4", "r1c8=1,5", "r1c9!=1..4",
     "four digits"},
    {"hidden-pair", "1@r1:15", "2@r1:15", "2@r1:159", "r1c1=1,2", "only in r1c1 and r1c5"},
    {"hidden-triple", "1@r1:14 2@r1:47", "3@r1:17", "3@r1:18", "r1c7=2,3", "three cells"},
    {"hidden-quad", "1@r1:14 2@r1:47 3@r1:27", "4@r1:12", "4@r1:19", "r1c1=1,4", "four cells"},
    {"direct-hidden-pair", "1@r1:15 2@r1:15", "3@r1:19", "3@r1:189", "r1c9=3",
     "only r1c9 for the 3"},
    {"direct-hidden-triple", "1@r1:14 2@r1:47 3@r1:17", "4@r1:149", "4@r1:189", "r1c9=4",
     "only r1c9 for the 4"},
};

static const Example fish[] = {
    {"x-wing", "7@r2:25", "7@r6:25", "7@r6:26", "r1c2!=7", "In rows 2 and 6"},
    {"x-wing", "7@c2:25", "7@c6:25", "7@c6:258", "r2c1!=7", "only in rows 2 and 5"},
    {"swordfish", "7@r1:14 7@r4:47", "7@r7:17", "7@r7:27", "r2c1!=7", "columns 1, 4 and 7"},
    {"jellyfish", "7@r1:14 7@r4:47 7@r7:27", "7@r5:12", "7@r5:13", "r2c1!=7", "four rows"},
    {"finned-x-wing", "7@r5:14", "7@r1:145", "7@r1:1459", "r2c4!=7", "or in r1c5"},
    {"finned-swordfish", "7@r4:47 7@r7:17", "7@r1:145", "7@r1:1458", "r2c4!=7", "or in r1c5"},
    {"finned-jellyfish", "7@r4:47 7@r7:27 7@r8:12", "7@r1:145", "7@r1:1458", "r2c4!=7",
     "or in r1c5"},
};

static const Example one_digit[] = {
    {"skyscraper", "7@r1:14", "7@r5:15", "7@r5:25", "r2c5!=7", "r1c1 and r5c1 see each other"},
    {"two-string-kite", "7@r1:27", "7@c1:27", "7@c1:47", "r7c7!=7", "r7c7 sees both"},
    {"turbot-fish", "7@b1:15", "7@c7:17", "7@c7:37", "r7c2!=7", "of box 1"},
    {"grouped-turbot-fish", "7@c7:17", "7@b1:2347", "7@b1:23457", "r7c1!=7", "sees them all"},
    {"three-link-x-chain", "7@r1:14 7@r4:47", "7@r7:27", "7@r7:28", "r2c2!=7",
     "the 7 of row 4 must be in"},
    {"four-link-x-chain", "7@r1:14 7@c5:25 7@r6:69", "7@c7:48", "7@c7:248", "r8c1!=7",
     "r1c1 or r8c7 is 7"},
    {"colouring", "7@r1:14 7@c4:15 7@r5:47 7@c7:58", "7@r8:27", "7@r8:127", "r2c2!=7",
     "one of each colour"},
    {"colouring", "7@r1:14 7@c4:15 7@r5:47 7@c7:58 7@r8:27", "7@c2:28",
     "r2c2!=7 r3c2!=7 r7c1!=7 r9c1!=7", "r1c1!=7 r5c4!=7", "of the same colour"},
};

static const Example wings[] = {
    {"xy-wing", "r1c1=1,2 r1c5=1,3", "r5c1=2,3", "r5c1=2,4", "r5c5!=3", "r1c5 or r5c1 is 3"},
    {"xyz-wing", "r1c1=1,2,3 r1c5=1,3", "r2c2=2,3", "r5c1=2,3", "r1c2!=3", "all three"},
    {"w-wing", "r1c1=1,2 r5c5=1,2", "1@r9:15", "1@r9:16", "r1c5!=2", "not both 1"},
    {"wxyz-wing", "r1c1=1,2 r1c4=2,3 r1c5=3,4", "r2c2=1,4", "r2c2=2,4", "r1c2!=4",
     "goes without 1"},
    {"wxyz-wing", "r1c1=1,2,3 r1c4=3,4 r1c5=3,4", "r2c2=1,2", "r4c4=1,2", "r1c9!=3,4 r3c3!=1,2",
     "all its other digits"},
    {"vwxyz-wing", "r1c1=1,2 r1c4=2,3 r1c7=3,4 r1c5=4,5", "r2c2=1,5", "r2c2=2,5", "r1c2!=5",
     "goes without 1"},
    {"uvwxyz-wing", "r1c1=1,2 r1c4=2,3 r1c7=3,4 r1c8=4,5 r1c5=5,6", "r2c2=1,6", "r2c2=2,6",
     "r1c2!=6", "goes without 1"},
    {"tuvwxyz-wing", "r1c1=1,2 r1c4=2,3 r1c7=3,4 r1c8=4,5 r1c9=5,6 r1c5=6,7", "r2c2=1,7",
     "r2c2=2,7", "r1c2!=7", "goes without 1"},
    {"almost-locked-sets", "r1c1=1,2 r1c4=2,3 r5c5=3,4", "r5c1=1,4", "r5c2=1,4", "r2c5!=3",
     "all but one"},
};

static const Example aligned[] = {
    {"aligned-pair", "r1c1=1,5 r1c2=3,4 r1c5=1,3", "r2c2=1,4", "r2c2=1,6", "r1c1!=1",
     "3 would empty r1c5 (1 or 3)"},
    {"aligned-triple", "r1c1=1,5 r1c2=2,3 r1c3=4,6 r1c5=1,2 r2c2=1,3,4", "r1c6=1,3,6", "r1c6=1,3,7",
     "r1c1!=1", "3 and 6 would empty r1c6"},
};

START_TEST(locked_candidates) {
  assert_examples(locked, COUNT(locked));
}
END_TEST

START_TEST(naked_and_hidden_subsets) {
  assert_examples(subsets, COUNT(subsets));
}
END_TEST

START_TEST(plain_and_finned_fish) {
  assert_examples(fish, COUNT(fish));
}
END_TEST

START_TEST(chains_on_one_digit) {
  assert_examples(one_digit, COUNT(one_digit));
}
END_TEST

START_TEST(wings_and_almost_locked_sets) {
  assert_examples(wings, COUNT(wings));
}
END_TEST

START_TEST(aligned_exclusion) {
  assert_examples(aligned, COUNT(aligned));
}
END_TEST

static const char caged[] = "{'rules': [{'type': 'cage', 'cells': ['r1c1', 'r2c4', 'r5c5']}]}";

START_TEST(a_pair_in_a_cage_reaches_the_cells_that_see_both) {
  assert_fires("group-subset", caged, "r1c1=1,2 r2c4=1,2", "r1c5!=1,2 r5c5!=1,2");
  assert_silent("group-subset", caged, "r1c1=1,2 r2c5=1,2");
}
END_TEST

START_TEST(sight_through_a_cage_is_named) {
  const char *text = assert_fires("xy-wing", caged, "r1c1=1,2 r1c9=1,3 r5c5=2,3", "r5c9!=3");
  assert_contains(text, "(Through the cage at r1c1, r1c1 sees r5c5.)");
}
END_TEST

START_TEST(the_last_digit_and_line_of_a_16x16_count) {
  assert_fires("naked-pair", "{'size': 16}", "r16c16=15,16 r16c1=15,16", "r16c9!=15,16");
  assert_fires("xy-chain", "{'size': 16}", "r16c16=1,16 r16c1=1,2 r9c1=2,3 r9c9=3,16", "r9c16!=16");
}
END_TEST

SUITE("classic patterns", locked_candidates, naked_and_hidden_subsets, plain_and_finned_fish,
      chains_on_one_digit, wings_and_almost_locked_sets, aligned_exclusion,
      a_pair_in_a_cage_reaches_the_cells_that_see_both, sight_through_a_cage_is_named,
      the_last_digit_and_line_of_a_16x16_count)
