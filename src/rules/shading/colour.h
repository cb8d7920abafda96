/* The primitives that demand something of one colour. Every shading rule is built from these. */
#pragma once

#include "core/model.h"

/* A demand on all the cells of a colour. */
typedef struct ColourRule {
  Primitive base;
  Values colour;
} ColourRule;

extern const PrimitiveKind connected_primitive;       /* they are connected, if there are any */
extern const PrimitiveKind anchored_primitive;        /* each group of them reaches the edge */
extern const PrimitiveKind no_pool_primitive;         /* they fill no 2x2 */
extern const PrimitiveKind distinct_groups_primitive; /* no digit repeats in a group of them */
/* One rule makes them connected and the other colour anchored or, with EITHER_COLOUR, makes both
 * connected. So the two colours never cross, as they would in a 2x2 checkerboard. */
extern const PrimitiveKind uncrossed_primitive;

/* Its scope is every colour, and for distinct groups every digit too. */
const ColourRule *add_colour_rule(Model *model, const PrimitiveKind *kind, Values colour);
/* The first of the kind for this colour, or NULL. */
const ColourRule *find_colour_rule(const Model *model, const PrimitiveKind *kind, Values colour);

/* A clue's own cell has a colour. */
typedef struct ClueColour {
  Primitive base;
  Cell cell;
  Values colour;
} ClueColour;

extern const PrimitiveKind clue_colour_primitive;

void add_clue_colour(Model *model, Cell cell, Values colour);
