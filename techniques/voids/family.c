#include "core/technique.h"

extern const Technique last_partner, void_mismatch, void_totals, partner_totals;

static const Technique *const techniques[] = {&last_partner, &void_mismatch, &void_totals,
                                              &partner_totals, NULL};

const Family voids_family = {"voids", "Voids and expanses", techniques};
