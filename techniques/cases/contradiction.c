/* Contradiction. Suppose that an unknown has some value, and follow the easier techniques. If they
 * run into a broken rule, it does not have that value. Of all the assumptions that fail, a person
 * wants one whose argument is short and whose denial opens the puzzle up. */
#include "cases/contradiction.h"

#include "cases/survey.h"
#include "core/prose.h"

enum { NOTE_COUNT = 4 };

static void find(Scan *scan) {
  Failure failure = survey_failures(scan->solver);
  if (failure.load == NO_PROOF)
    return;
  Choice choice = failure.choice;
  conclude_not(scan, choice.unknown, value_bit(choice.value));
  offer(scan, case_difficulty(failure.load + 1),
        NOTES(choice.unknown, choice.value, (int)failure.method.use, (int)failure.method.order));
}

const Finding *contradiction_finding(Solver *solver, Choice choice, Method method) {
  Finding finding = {
      .technique = &contradiction,
      .difficulty = contradiction.difficulty,
      .conclusion_count = 1,
      .note_count = NOTE_COUNT,
      .conclusions = &(Fact){choice.unknown, ~value_bit(choice.value)},
      .notes = (int[NOTE_COUNT]){choice.unknown, choice.value, (int)method.use, (int)method.order}};
  return finding_copy(solver->scan.findings, &finding);
}

void explain_failed_choice(Why *why, Checkpoint start, Choice choice) {
  why_case(why, start, choice_fact(choice), (Goal){0});
  if (!why->wording)
    return;
  int length = why->step->cases.items[0].steps.count;
  Text opening = {.arena = why->arena};
  prose(&opening, why->model, "If %f, a contradiction follows in %n step%z.", choice_fact(choice),
        length, length);
  why->step->text = opening.bytes;
  say_conclusions(why, "So ", ".");
  if (unknown_cell(why->model, choice.unknown) != NO_CELL)
    mark_cell(why, MARK_FOCUS, unknown_cell(why->model, choice.unknown));
}

static void explain(Why *why) {
  Solver *solver = why_solver(why);
  Choice choice = {why->notes[0], why->notes[1]};
  Checkpoint start = solver_checkpoint(solver);
  trial_run(solver, choice_fact(choice), (Method){(Use)why->notes[2], (Order)why->notes[3], 0});
  explain_failed_choice(why, start, choice);
}

const Technique contradiction = {
    .name = "contradiction",
    .title = "Contradiction",
    .difficulty = CASES_DIFFICULTY,
    .applies = has_own_rules,
    .find = find,
    .explain = explain,
    .lesson = {.idea = "Suppose a digit or a colour, and follow the easy steps. If a rule breaks, "
                       "the supposition was wrong.",
               .reason = "Each step is sound, so only the supposition can be to blame.",
               .spotting = "Try a cell with two options in a crowded area, and the option that "
                           "forces most. Give up and try another if nothing breaks soon."}};
