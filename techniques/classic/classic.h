/* The techniques of plain sudoku that need no chain of any length. */
#pragma once

#include "core/technique.h"

extern const Technique hidden_single, no_repeat, naked_single;
extern const Technique direct_pointing, pointing, claiming;
extern const Technique naked_pair, naked_triple, naked_quad, group_subset;
extern const Technique direct_hidden_pair, direct_hidden_triple;
extern const Technique hidden_pair, hidden_triple, hidden_quad;
extern const Technique x_wing, swordfish, jellyfish;
extern const Technique finned_x_wing, finned_swordfish, finned_jellyfish;
extern const Technique skyscraper, two_string_kite, turbot_fish, grouped_turbot_fish;
extern const Technique three_link_x_chain, four_link_x_chain;
extern const Technique xy_wing, xyz_wing, w_wing;
extern const Technique wxyz_wing, vwxyz_wing, uvwxyz_wing, tuvwxyz_wing, almost_locked_sets;
extern const Technique unique_rectangle, unique_loop, bivalue_grave;
extern const Technique colouring, aligned_pair, aligned_triple;
