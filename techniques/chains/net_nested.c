/* Refutations inside a net. When an assumption leads no further, each candidate that is left is
 * tried on top of it, and removed if that ends in a clash. */
#include "chains/net.h"

#include <string.h>

/* Added to a tally, so that it does not come down to one member. */
enum { FROZEN = 100 * ONE_MEMBER };

/* What a trial changes, and the best refutation of each candidate. */
typedef struct Trials {
  Net before;
  int *tallies;
  uint64_t *settled; /* the candidates that were settled before */
  uint64_t *grounds; /* by candidate */
  int *sizes;
} Trials;

static void undo_trial(Net *net, const Trials *trials) {
  for (int i = trials->before.trail_count; i < net->trail_count; i++)
    net->inner_size[net->trail[i]] = net->truth[net->trail[i]] = UNSETTLED;
  for (int i = trials->before.false_count; i < net->false_count; i++)
    net->truth[net->falses[i]] = UNSETTLED;
  memcpy(net->tallies, trials->tallies, sizeof *net->tallies * (size_t)net->unit_count);
  int64_t work = net->work;
  bool has_inner = net->has_inner;
  *net = trials->before;
  net->work = work;
  net->has_inner = has_inner;
}

/* Chains go only through units that have two members left when the trial begins. */
static void freeze_tallies(Net *net) {
  for (int u = 0; u < net->unit_count; u++)
    if (net->tallies[u] / ONE_MEMBER > 2)
      net->tallies[u] += FROZEN;
}

/* A unit with no member left is a clash too, with a chain to each of them. */
static void find_emptied_unit(Net *net) {
  for (int u = 0; u < net->unit_count && net->clash == NO_CLASH; u++) {
    if (net->units[u].count && net->tallies[u] == FROZEN) {
      uint64_t *row = memset(grounds_of(net, net->count), 0, sizeof *row * (size_t)net->words);
      net_add_losses(net, row, &net->units[u]);
      net->clash = net->units[u].members[0];
    }
  }
}

static void try_candidate(Net *net, Trials *trials, int candidate, int means) {
  if (means < WITH_NETS)
    freeze_tallies(net);
  net_assume(net, 2 * candidate + 1);
  net_follow_all(net, means < WITH_NESTED ? 0 : WITH_PATTERNS | WITH_NETS);
  if (means == WITH_FORKS)
    find_emptied_unit(net);
  for (int w = 0; net->clash != NO_CLASH && w < net->words; w++) {
    uint64_t used = grounds_of(net, net->count)[w], inner = used & ~trials->settled[w];
    trials->grounds[candidate * net->words + w] = used & trials->settled[w];
    trials->sizes[candidate] += value_count(inner) + (w == 0);
    EACH_VALUE(offset, net->has_inner ? inner : 0)
      trials->sizes[candidate] += net->inner_size[w * 64 + offset];
  }
  undo_trial(net, trials);
}

static bool refute_all(Net *net, Trials *trials, int means) {
  bool any = false;
  for (int c = 0; c < net->count; c++)
    if (net->truth[c] == UNSETTLED)
      try_candidate(net, trials, c, means);
  for (int c = 0; c < net->count; c++) {
    if (!trials->sizes[c])
      continue;
    memcpy(grounds_of(net, c), trials->grounds + c * net->words,
           sizeof(uint64_t) * (size_t)net->words);
    net_remove(net, c, trials->sizes[c]);
    any = true;
  }
  return any;
}

bool net_use_refutations(Net *net, int variant) {
  if (!(variant & (WITH_CHAINS | WITH_FORKS | WITH_NETS | WITH_NESTED)))
    return false;
  ArenaMark mark = arena_mark(net->arena);
  Trials trials = {
      *net, COPY(net->arena, net->tallies, net->unit_count), NEW(net->arena, uint64_t, net->words),
      NEW(net->arena, uint64_t, net->count * net->words), NEW(net->arena, int, net->count)};
  for (int c = 0; c < net->count; c++)
    trials.settled[c >> 6] |= (uint64_t)(net->truth[c] != UNSETTLED) << (c & 63);
  bool any = false;
  for (int means = WITH_CHAINS; means <= WITH_NESTED && !any; means *= 2)
    any = variant & means && refute_all(net, &trials, means);
  arena_rewind(net->arena, mark);
  return any;
}
