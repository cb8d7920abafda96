#include "cli/document.h"

#include <stdlib.h>

static bool write_trace(const HenceWalkthrough *walkthrough, const char *path) {
  HenceError error;
  char *trace = hence_trace_json(walkthrough, &error);
  if (!trace)
    complain("%s", error.message);
  bool written = trace && write_output(path, trace);
  free(trace);
  return written;
}

static bool write_report(const HenceWalkthrough *walkthrough, const HenceStyle *style,
                         const char *path) {
  HenceError error;
  HenceDocument *document = hence_report(walkthrough, style, &error);
  if (!document)
    complain("%s", error.message);
  bool written = document && save_document(document, path);
  hence_document_free(document);
  return written;
}

/* With both --json and -o, the file gets the report and standard output the trace. */
static int present(const HenceWalkthrough *walkthrough, const Arguments *arguments,
                   const HenceStyle *style) {
  static const char *const troubles[] = {[HENCE_STUCK] = "is beyond the techniques allowed",
                                         [HENCE_AMBIGUOUS] = "has more than one solution",
                                         [HENCE_BROKEN] = "has no solution"};
  const char *path = option_value(arguments, "output");
  const char *trace_path = path && ends_with(path, ".json") ? path : NULL;
  bool trace = trace_path || option_value(arguments, "json");
  bool report = path ? !trace_path : !trace;
  if (style->code && !report)
    return complain("the trace has no solution code; leave out --json, or add -o FILE.xhtml");
  if ((report && !write_report(walkthrough, style, path)) ||
      (trace && !write_trace(walkthrough, trace_path)))
    return EXIT_REFUSED;
  HenceStatus status = hence_status(walkthrough);
  if (status != HENCE_SOLVED && path)
    complain("the puzzle %s; %s shows how far logic gets", troubles[status], path);
  return status == HENCE_SOLVED ? EXIT_DONE : EXIT_UNSOLVED;
}

static int run(const Arguments *arguments) {
  HenceOptions options = {0};
  HenceStyle style;
  if (!read_limits(arguments, &options) || !read_style(arguments, &style))
    return EXIT_REFUSED;
  HencePuzzle *puzzle = load_puzzle(arguments, arguments->operands[0]);
  if (!puzzle)
    return EXIT_REFUSED;
  HenceError error;
  HenceWalkthrough *walkthrough = hence_solve(puzzle, &options, &error);
  int status =
      walkthrough ? present(walkthrough, arguments, &style) : complain("%s", error.message);
  hence_walkthrough_free(walkthrough);
  hence_puzzle_free(puzzle);
  return status;
}

static const Option options[] = {
    {"json", 0, NULL, "print the trace"},
    {"code", 0, "PARTS", "end with a solution code made of these rows, columns or cells"},
    {0}};

const Command solve_command = {
    .name = "solve",
    .operands = "PUZZLE",
    .summary = "Write the walkthrough",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        (const Option *const[]){document_options, options, limit_options, input_options, NULL},
    .examples = "  hence solve puzzle.json\n"
                "  hence solve puzzle.json -o walkthrough.xhtml --level beginner\n"
                "  hence solve puzzle.json -o article.md --code \"column 1, column 7\"\n",
    .run = run};
