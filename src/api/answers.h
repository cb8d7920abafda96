/* Hints, reasons and verdicts for people to read. */
#ifndef HENCE_ANSWERS_H
#define HENCE_ANSWERS_H

#include "api/report.h"

#pragma GCC visibility push(default)

/* A hint, a reason or a verdict for people to read. `style` may be NULL. */
HenceDocument *hence_answer_report(const HenceAnswer *answer, const HenceStyle *style,
                                   HenceError *error);

#pragma GCC visibility pop
#endif
