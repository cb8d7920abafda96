#include "formats/links/paint.h"

#include "core/arena.h"
#include "core/values.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
  const char *name;
  Paint paint;
} named[] = {
    {"white", {0, 0, 255}},         {"black", {0, 0, 0}},         {"grey", {0, 0, 150}},
    {"red", {0, 200, 130}},         {"orange", {30, 200, 135}},   {"yellow", {54, 200, 150}},
    {"green", {115, 150, 150}},     {"blue", {210, 180, 150}},    {"purple", {287, 150, 150}},
    {"pink", {322, 120, 185}},      {"brown", {28, 100, 90}},     {"peach", {24, 80, 210}},
    {"gold", {46, 150, 150}},       {"mint", {150, 90, 195}},     {"teal", {172, 130, 120}},
    {"turquoise", {178, 150, 165}}, {"lavender", {268, 70, 205}},
};

static int hue_of(int red, int green, int blue, int most, int chroma) {
  if (!chroma)
    return 0;
  if (most == red)
    return (360 + 60 * (green - blue) / chroma) % 360;
  return most == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
}

/* From red, green, blue and opacity. */
static Paint on_white(const int channels[4]) {
  int seen[3];
  for (int i = 0; i < 3; i++)
    seen[i] = 255 - (255 - channels[i]) * channels[3] / 255;
  int most = larger(seen[0], larger(seen[1], seen[2]));
  int least = smaller(seen[0], smaller(seen[1], seen[2]));
  return (Paint){hue_of(seen[0], seen[1], seen[2], most, most - least), most - least,
                 (most + least) / 2};
}

static Paint parse_hex(const char *digits) {
  int channels[4] = {0, 0, 0, 255};
  int length = smaller(8, (int)strspn(digits, "0123456789abcdefABCDEF")), step = length > 4 ? 2 : 1;
  for (int i = 0; i < length / step; i++) {
    char pair[] = {digits[i * step], digits[i * step + step - 1], 0};
    channels[i] = (int)strtol(pair, NULL, 16);
  }
  return on_white(channels);
}

/* "rgb(1, 2, 3)" or "rgba(1, 2, 3, 0.5)"; only no opacity at all is told from full opacity. */
static Paint parse_rgb(const char *at) {
  int channels[4] = {0, 0, 0, 255};
  for (int i = 0; i < 3; i++) {
    at += strcspn(at, "0123456789");
    char *end;
    unsigned long number = strtoul(at, &end, 10);
    channels[i] = number > 255 ? 255 : (int)number;
    at = end;
  }
  if (strchr(at, '0') && !strpbrk(at, "123456789"))
    channels[3] = 0;
  return on_white(channels);
}

Paint paint_parse(const char *css) {
  if (*css == '#')
    return parse_hex(css + 1);
  if (!strncasecmp(css, "rgb", 3))
    return parse_rgb(css);
  if (!*css || !strcasecmp(css, "none") || !strcasecmp(css, "transparent"))
    css = "white";
  Colours colour = colour_named(css);
  return named[least_value(colour ? colour : colour_named("grey"))].paint;
}

bool paint_is_grey(Paint paint) {
  return paint.chroma < 20;
}

bool paint_is_white(Paint paint) {
  return paint_is_grey(paint) && paint.lightness > 245;
}

bool paints_equal(Paint a, Paint b) {
  return a.hue == b.hue && a.chroma == b.chroma && a.lightness == b.lightness;
}

static int distance(Paint a, Paint b) {
  if (paint_is_grey(a) != paint_is_grey(b) || paint_is_white(a) != paint_is_white(b))
    return PAINT_FAR;
  int turn = paint_is_grey(a) ? 0 : abs(a.hue - b.hue);
  return smaller(turn, 360 - turn) + abs(a.lightness - b.lightness) / (paint_is_grey(a) ? 4 : 8);
}

bool paints_alike(Paint a, Paint b) {
  return distance(a, b) <= PAINT_NEAR / 2;
}

Colours colour_named(const char *name) {
  for (int i = 0; i < COUNT(named); i++)
    if (!strcasecmp(name, named[i].name))
      return 1U << i;
  return 0;
}

int paint_distance(Paint paint, Colours colours) {
  int least = PAINT_FAR;
  EACH_VALUE(i, colours)
    least = smaller(least, distance(paint, named[i].paint));
  return least;
}

const char *paint_name(Paint paint) {
  enum { EVERYDAY_NAMES = 10 };
  int best = 0;
  for (int i = 1; i < EVERYDAY_NAMES; i++)
    if (distance(paint, named[i].paint) < distance(paint, named[best].paint))
      best = i;
  return named[best].name;
}
