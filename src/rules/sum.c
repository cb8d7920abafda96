#include "rules/sum.h"

const PrimitiveKind sum_primitive = {.name = "sum"};

static int merge_terms(const Term *terms, int count, Term *merged) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    int at = 0;
    while (at < kept && merged[at].cell != terms[i].cell)
      at++;
    if (at == kept)
      merged[kept++] = (Term){terms[i].cell, 0};
    merged[at].weight += terms[i].weight;
  }
  int nonzero = 0;
  for (int i = 0; i < kept; i++)
    if (merged[i].weight)
      merged[nonzero++] = merged[i];
  return nonzero;
}

Sum *add_sum(Model *model, const Term *terms, int count, Total total, bool distinct) {
  Term *merged = NEW(model->arena, Term, count);
  count = merge_terms(terms, count, merged);
  Unknown *scope = NEW(model->arena, Unknown, count + MAX_TOTAL_LETTERS);
  for (int i = 0; i < count; i++)
    scope[i] = merged[i].cell;
  int scope_count = count + total_unknowns(model, &total, scope + count);
  Sum *sum = model_add(model, &sum_primitive, sizeof *sum, scope, scope_count);
  *sum = (Sum){sum->base, merged, count, total, distinct};
  return sum;
}
