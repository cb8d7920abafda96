#include "core/unknown.h"

static int sum_value(const UnknownInfo *sum, int total) {
  return smaller(larger(total - sum->base, 0), greatest_value(sum->all));
}

Values sum_values(const UnknownInfo *sum, Span totals) {
  int least = larger(totals.least, sum->span.least), most = smaller(totals.most, sum->span.most);
  return least > most ? 0 : value_range(sum_value(sum, least), sum_value(sum, most));
}

Span sum_span(const UnknownInfo *sum, Values values) {
  int least = least_value(values), most = greatest_value(values & sum->all);
  return (Span){least == 0 ? sum->span.least : sum->base + least,
                most == greatest_value(sum->all) ? sum->span.most : sum->base + most};
}

Span take_run(const UnknownInfo *info, Values *values) {
  Values run = *values & ~(*values + (*values & -*values));
  *values ^= run;
  return info->kind == UNKNOWN_SUM ? sum_span(info, run)
                                   : (Span){least_value(run), greatest_value(run)};
}

Span take_stretch(Values *numbers) {
  Values first = *numbers & -*numbers, run = *numbers & ~(*numbers + first);
  Values stretch = value_count(run) > 2 ? run : first;
  *numbers ^= stretch;
  return (Span){least_value(stretch), greatest_value(stretch)};
}
