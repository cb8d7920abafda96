#include "core/fact.h"

#include <stdlib.h>

const char *const colour_names[2] = {"unshaded", "shaded"};
const char *const mask_names[3] = {"always", "sometimes", "never"};
const char *const unknown_names[UNKNOWN_OWNER + 1] = {"",     "shade", "letter",
                                                      "mask", "sum",   "owner"};

static void add_terms(Text *text, const Model *model, const UnknownInfo *sum) {
  const char *separator = "";
  for (int i = 0; i < sum->term_count; i++) {
    for (int copy = abs(sum->terms[i].weight); copy > 0; copy--, separator = ",") {
      text_add(text, separator);
      text_add(text, sum->terms[i].weight < 0 ? "-" : "");
      text_add_cell(text, &model->layout, sum->terms[i].cell);
    }
  }
}

static void add_unknown(Text *text, const Model *model, const UnknownInfo *info) {
  if (info->kind == UNKNOWN_DIGIT) {
    text_add_cell(text, &model->layout, info->subject);
    return;
  }
  text_add(text, unknown_names[info->kind]);
  text_add_char(text, '(');
  if (info->kind == UNKNOWN_LETTER)
    text_add_char(text, (char)info->subject);
  else if (info->kind == UNKNOWN_MASK)
    text_add_number(text, info->subject);
  else if (info->kind == UNKNOWN_SUM)
    add_terms(text, model, info);
  else
    text_add_cell(text, &model->layout, info->subject);
  text_add_char(text, ')');
}

static void add_numbers(Text *text, const UnknownInfo *info, Values values) {
  while (values) {
    Span run = take_run(info, &values);
    text_add_number(text, run.least);
    if (run.most > run.least) {
      text_add(text, run.most == run.least + 1 ? "," : "..");
      text_add_number(text, run.most);
    }
    text_add(text, values ? "," : "");
  }
}

static void add_names(Text *text, const Model *model, const UnknownInfo *info, Values values) {
  EACH_VALUE(value, values) {
    text_add(text, value == least_value(values) ? "" : ",");
    if (info->kind == UNKNOWN_OWNER)
      text_add_cell(text, &model->layout, info->owners[value]);
    else
      text_add(text, info->kind == UNKNOWN_SHADE ? colour_names[value] : mask_names[value]);
  }
}

/* Whether to list the values that are left rather than those that are gone. */
static bool states_positively(const UnknownInfo *info, Values left) {
  if (info->kind == UNKNOWN_OWNER)
    return !has_value(left, 0);
  if (info->kind == UNKNOWN_SUM)
    return left && (left == info->all || !is_single(info->all & ~left));
  return left && (left == info->all || value_count(left) <= value_count(info->all & ~left));
}

void text_add_fact(Text *text, const Model *model, Fact fact) {
  const UnknownInfo *info = unknown_info(model, fact.unknown);
  Values left = fact.values & info->all;
  bool positive = states_positively(info, left);
  Values listed = positive ? left : info->all & ~left;
  add_unknown(text, model, info);
  text_add(text, positive ? "=" : "!=");
  if (info->kind == UNKNOWN_SHADE || info->kind == UNKNOWN_MASK || info->kind == UNKNOWN_OWNER)
    add_names(text, model, info, listed);
  else
    add_numbers(text, info, listed);
}

void text_add_source(Text *text, Source source) {
  static const char *const names[] = {"",      "row ",   "column ",   "region ",
                                      "rule ", "cipher", "uniqueness"};
  text_add(text, names[source.kind]);
  if (source.kind >= SOURCE_ROW && source.kind <= SOURCE_RULE)
    text_add_number(text, source.index + 1);
}
