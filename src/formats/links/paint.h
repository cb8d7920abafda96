/* The colours of a drawing, and the names that setters call them by. */
#pragma once

#include <stdbool.h>

/* As it shows on white paper. */
typedef struct Paint {
  int hue;               /* in degrees */
  int chroma, lightness; /* from 0 to 255 */
} Paint;

/* A set of colour names, one bit each. */
typedef unsigned Colours;

/* Beyond this distance, a paint would not be called by the name. */
enum { PAINT_NEAR = 58, PAINT_FAR = 255 };

/* Reads a CSS colour. No colour at all is white. */
Paint paint_parse(const char *css);
bool paint_is_white(Paint paint);
bool paint_is_grey(Paint paint);
bool paints_equal(Paint a, Paint b);
/* Whether both would go by one name. */
bool paints_alike(Paint a, Paint b);

/* The colour with this name, or none. */
Colours colour_named(const char *name);
/* How far the paint is from the nearest of these colours. */
int paint_distance(Paint paint, Colours colours);
const char *paint_name(Paint paint);
