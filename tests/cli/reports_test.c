/* solve, learn and pick, as a person runs them. */
#include "support/shell.h"

#define SMALL "12....1.2..34..1"

START_TEST(the_name_of_the_output_picks_the_format) {
  ck_assert_str_eq(run_shell("for name in a.xhtml a.HTML a.md a.txt a.json; do "
                             "$hence solve " SMALL " -o $name; head -c 2 $name; done; "
                             "$hence solve " SMALL " -o b.md --format text; head -c 1 b.md; "
                             "ls a-pictures | grep -c puzzle.svg"),
                   "<!<!# 4\xC3{\n41\n");
}

START_TEST(a_report_and_the_trace_can_be_had_together) {
  ck_assert_str_eq(
      run_shell("$hence solve " SMALL " --json -o r.xhtml | head -c 1; head -c 2 r.xhtml"), "{<!");
}

START_TEST(an_unsolved_puzzle_still_gets_its_report) {
  ck_assert_str_eq(
      run_shell("$hence solve 12....1.2..3...1 -o r.xhtml; echo $?; ls"),
      "hence: the puzzle has more than one solution; r.xhtml shows how far logic gets\n"
      "1\nr.xhtml\n");
}

START_TEST(a_wrong_option_writes_nothing) {
  assert_contains(run_shell("$hence solve " SMALL " --level pro -o r.xhtml; echo $? $(ls)."),
                  "--level takes standard, beginner or expert, not \"pro\"\n2 .");
  assert_contains(run_shell("$hence solve " SMALL " --code 'row 9' -o r.md; echo $? $(ls)."),
                  "\n2 .");
  assert_contains(run_shell("$hence solve " SMALL " --format markdown"), "so it needs -o");
  assert_contains(run_shell("$hence solve " SMALL " --json --code r1c1"), "no solution code");
}

START_TEST(a_lesson_needs_no_files_of_the_project) {
  assert_contains(run_shell("$hence learn pointing"), "A worked example");
  ck_assert_str_eq(run_shell("$hence learn pointing -o d/; ls d"), "pointing.xhtml\n");
  assert_contains(run_shell(": > f; $hence learn pointing -o f; echo $?"), "\n2\n");
}

START_TEST(pick_prints_the_puzzles_and_goes_on_after_a_bad_line) {
  ck_assert_str_eq(
      run_shell("printf '12....1.2..3...1\\nwhat\\n" SMALL "' > c; "
                "$hence pick classic c 2> said; echo $?; grep -c 'line 2' said; tail -1 said"),
      SMALL "\n2\n1\nhence: picked 1 of 2\n");
}

SUITE("commands that report", the_name_of_the_output_picks_the_format,
      a_report_and_the_trace_can_be_had_together, an_unsolved_puzzle_still_gets_its_report,
      a_wrong_option_writes_nothing, a_lesson_needs_no_files_of_the_project,
      pick_prints_the_puzzles_and_goes_on_after_a_bad_line)
