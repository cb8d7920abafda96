#include "classic/classic.h"

/* clang-format off */
static const Technique *const techniques[] = {
    &hidden_single, &no_repeat, &naked_single,
    &direct_pointing, &direct_hidden_pair, &direct_hidden_triple,
    &pointing, &claiming,
    &naked_pair, &naked_triple, &naked_quad, &group_subset,
    &hidden_pair, &hidden_triple, &hidden_quad,
    &x_wing, &swordfish, &jellyfish,
    &skyscraper, &two_string_kite, &turbot_fish, &grouped_turbot_fish,
    &xy_wing, &xyz_wing, &w_wing,
    &finned_x_wing, &finned_swordfish, &finned_jellyfish,
    &unique_rectangle, &unique_loop, &bivalue_grave,
    &colouring, &three_link_x_chain, &four_link_x_chain,
    &wxyz_wing, &vwxyz_wing, &uvwxyz_wing, &tuvwxyz_wing, &almost_locked_sets,
    &aligned_pair, &aligned_triple,
    NULL};
/* clang-format on */

const Family classic_family = {"classic", "Classic sudoku", techniques};
