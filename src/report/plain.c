/* The walkthrough as plain text. */
#include "api/report.h"
#include "core/technique.h"
#include "engine/walkthrough.h"

static void add_steps(Text *text, StepList steps, int indent) {
  for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
    text_printf(text, "%*s[%s %d.%d, load %d] %s\n", indent, "", step->technique->name,
                step->difficulty / 10, step->difficulty % 10, step->load, step->text);
    for (int c = 0; c < step->cases.count; c++) {
      text_printf(text, "%*s%s\n", indent + 2, "", step->cases.items[c].text);
      add_steps(text, step->cases.items[c].steps, indent + 4);
    }
    if (*step->closing)
      text_printf(text, "%*s%s\n", indent + 2, "", step->closing);
  }
}

static void *write_plain(Arena *arena, const void *untyped, HenceError *error) {
  (void)error;
  const HenceWalkthrough *walkthrough = untyped;
  Text text = {.arena = arena};
  add_steps(&text, walkthrough->steps, 0);
  text_printf(&text, "%s\n", status_name(walkthrough->status));
  return text_release(&text);
}

char *hence_plain_text(const HenceWalkthrough *walkthrough, HenceError *error) {
  return arena_borrow(write_plain, walkthrough, error);
}
