#include "support/shell.h"

#define EACH_COMMAND "for name in $($hence --help | awk '$1 == \"hence\" { print $2 }'); do "

START_TEST(each_command_has_help_with_an_example) {
  ck_assert_str_eq(run_shell(EACH_COMMAND
                             "$hence help $name > a; $hence $name --help | cmp - a; "
                             "grep -q \"^  hence $name\" a || echo $name; done; echo $name"),
                   "help\n");
}

START_TEST(the_version_and_misspelt_names_are_told) {
  ck_assert_str_eq(run_shell("$hence --version"), "hence " HENCE_VERSION "\n");
  assert_contains(run_shell("$hence slove; echo $?"), "did you mean \"solve\"?\n2\n");
  assert_contains(run_shell("$hence help chekc; echo $?"), "did you mean \"check\"?\n2\n");
  assert_contains(run_shell("$hence solve - --jsno"), "did you mean --json?");
  assert_contains(run_shell("$hence > /dev/null; echo $?"), "not understood\n2\n");
  assert_contains(run_shell("$hence --help > /dev/full; echo $?"), "No space left on device\n2\n");
}

START_TEST(the_manual_has_each_command_and_option) {
  ck_assert_str_eq(run_shell("$hence help --man | tr -d '\\\\' > man; " EACH_COMMAND
                             "sed -n \"/^.SS hence $name /,/^.EE/p\" man > part; "
                             "for option in $($hence help $name | grep -o ' --[a-z-]*'); do "
                             "grep -q -e \"^.B .*$option\" part || echo $name $option; done; done; "
                             "grep -c '^.B &-o, --output DIR' man"),
                   "1\n");
}

/* The line is completed at its end. */
static const char *completions(const char *line) {
  Text script = {.arena = test_arena()};
  text_printf(&script,
              "$hence help --completion > c; bash -c '. ./c; COMP_WORDS=(\"$@\"); "
              "COMP_CWORD=$(($# - 1)); _hence; echo \"${COMPREPLY[*]}\"' bash $hence %s",
              line);
  return run_shell(script.bytes);
}

START_TEST(bash_completes_commands_options_and_techniques) {
  ck_assert_str_eq(completions("so"), "solve\n");
  ck_assert_str_eq(completions("help con"), "convert\n");
  ck_assert_str_eq(completions("solve p --max"), "--max-difficulty\n");
  ck_assert_str_eq(completions("convert p --max"), "\n");
  ck_assert_str_eq(completions("learn x-wi"), "x-wing\n");
  ck_assert_str_eq(completions("solve p --without classic,x-wi"), "classic,x-wing\n");
  ck_assert_str_eq(completions("solve --only = classi"), "classic\n");
  ck_assert_str_eq(completions("solve x-wi"), "\n");
}

/* `script` gives the commands a terminal. */
START_TEST(a_terminal_gets_no_colour) {
  ck_assert_str_eq(run_shell("export hence p=$puzzles/cave-sudoku/small.json; "
                             "script -qc 'for setting in \"\" 1; do export NO_COLOR=$setting; "
                             "for name in solve hint check rate; do $hence $name $p; done; "
                             "$hence learn x-wing; $hence --help; $hence solve x; done' "
                             "/dev/null < /dev/null > seen; grep -c 'cannot open x' seen; "
                             "grep -c \"$(printf '\\033')\\[[0-9;]*m\" seen"),
                   "2\n0\n");
}

SUITE("help", each_command_has_help_with_an_example, the_version_and_misspelt_names_are_told,
      the_manual_has_each_command_and_option, bash_completes_commands_options_and_techniques,
      a_terminal_gets_no_colour)
