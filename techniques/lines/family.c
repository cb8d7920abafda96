#include "core/technique.h"

extern const Technique class_cycle, class_count, line_ends, line_room, indexing, odd_or_even,
    partner, pair_digit, quadruple_digit, quadruple_subset, renban_run, renban_digit, renban_layout,
    sandwich_length, sandwich_filling, skyscraper_room, skyscraper_count, thermometer;

static const Technique *const techniques[] = {
    &class_cycle,
    &class_count,
    &line_ends,
    &line_room,
    &indexing,
    &odd_or_even,
    &partner,
    &pair_digit,
    &quadruple_digit,
    &quadruple_subset,
    &renban_run,
    &renban_digit,
    &renban_layout,
    &sandwich_length,
    &sandwich_filling,
    &skyscraper_room,
    &skyscraper_count,
    &thermometer,
    NULL,
};

const Family lines_family = {"lines", "Lines, dots and other marks", techniques};
