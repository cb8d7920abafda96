#include "support/examples.h"

static const Example alternating[] = {
    {"xy-chain", "r1c1=1,2 r1c4=2,3 r5c4=3,4", "r5c7=1,4", "r5c7=1,5", "r5c1!=1",
     "r1c1 or r5c7 is 1"},
    {"xy-chain", "r1c1=1,2 r1c4=2,3 r5c4=3,4", "r5c1=1,4", "r5c1=1,5",
     "r9c1!=1 r1c9!=2 r9c4!=3 r5c9!=4", "is a loop"},
    {"long-x-chain", "7@r1:14 7@r4:47", "7@r7:27", "7@r7:28", "r2c2!=7", "r1c1 or r7c2 is 7"},
    {"alternating-chain", "r1c1=1,2 r9c4=2,3 r9c7=1,3", "2@r5:14", "2@r5:145", "r1c7!=1",
     "the 2 of row 5 must be in"},
    {"alternating-chain", "r1c1=1,2 2@r5:14", "3@r5:14 r9c4=2,4 r9c1=1,4", "3@r5:148", "r2c1!=1",
     "must be 4"},
    {"grouped-chain", "r1c1=1,2 r6c6=2,3 r6c9=1,3", "2@r5:145", "2@r5:147", "r1c9!=1", "r5c4"},
};

static const Example forcing[] = {
    {"nishio", "7@r4:47 7@r7:17", "7@r1:145", "7@r1:1458", "r2c4!=7", "a 7 in r2c4"},
    {"cell-forcing-chain", "r1c1=1,2,3 r1c5=1,4 r5c1=2,4 r2c2=3,5", "r2c5=4,5", "r2c5=5,6",
     "r5c5!=4", "r1c1 is 1, 2 or 3."},
    {"house-forcing-chain", "r4c1=1,4 r5c4=1,4 r9c7=1,5 r9c5=4,5", "1@r1:147", "1@r1:1479",
     "r4c5!=4", "The 1 of row 1 is in"},
    {"dynamic-chain", "r1c1=1,9 r1c2=1,2 r1c5=1,2,3 r2c1=1,4", "r2c5=3,4", "r2c5=3,5", "r1c3!=1",
     "So r1c3 cannot be 1."},
    {"pattern-chain", "r1c4=1,2,3 r1c5=1,2,3 r2c6=1,2,4", "r2c1=3,4", "r2c1=3,5", "r1c1!=3",
     "So r1c1 cannot be 3."},
};

START_TEST(alternating_chains_and_loops) {
  assert_examples(alternating, COUNT(alternating));
}
END_TEST

START_TEST(forcing_chains) {
  assert_examples(forcing, COUNT(forcing));
}
END_TEST

/* Both chains remove the 1 from r5c1, and the longer one starts in an earlier cell. */
START_TEST(the_shortest_chain_is_not_hidden_by_a_longer_one) {
  Solver *solver = test_position("{'size': 9}", "r1c1=1,2 r1c4=2,3 r2c5=3,4 r2c8=4,5 r5c8=1,5 "
                                                "r5c6=1,6 r9c6=6,7 r9c1=1,7");
  solver_scan(solver, technique_named("xy-chain"), ANY_DIFFICULTY);
  int easiest = ANY_DIFFICULTY;
  for (int i = 0; i < solver->scan.offers.count; i++)
    easiest = smaller(easiest, solver->scan.offers.items[i]->difficulty);
  ck_assert_int_eq(easiest, technique_named("xy-chain")->difficulty + 1);
}
END_TEST

SUITE("chains", alternating_chains_and_loops, forcing_chains,
      the_shortest_chain_is_not_hidden_by_a_longer_one)
