#include "hence.h"
#include "support/testing.h"

#include <string.h>

START_TEST(a_slip_in_json_is_named_and_placed) {
  static const char *const cases[][2] = {
      {"{'size': 4,\n 'title': 'é', 'size': 6}",
       "line 2, column 16: the key \"size\" is given twice"},
      {"{'rules': [{'type': 'a\\'', 'type': 'b'}]}", "column 28: the key \"type\""},
      {"{'size': 4} x", "column 13: more text follows"},
      {"{'size': 4}\n{'size': 6}", "line 2, column 1: a second puzzle"},
      {"{'title': 'ab\\u0000cd'}", "column 14: \\u must be followed"},
      {"{'title': 'ab\\uZZZZ'}", "four hex digits"},
      {"{'title': 'C:\\puzzles'}", "backslash"},
      {"{'title': 'open,\n'size': 4}", "line 1, column 11: this string is not closed"},
      {"{'size': 4,}", "column 11: JSON allows no comma"},
      {"{'size': 4 // small\n}", "no comments"},
      {"{\u201Csize\u201D: 4}", "straight double quotes"},
      {"{\n'size': 4\n'title': ''\n}", "line 3, column 1: the JSON is malformed near here"},
      {"{'rules': [", "ends too early"},
      {"// mine\n{\"givens\": [\n\"1...\",\n\"..2.\",\n\".3..\",\n\"...4\"\n]}", "line 2 is JSON"},
      {"Try this\nhttps://puzz.link/p?cave/3/3/j5j", "line 2: a link must stand alone"},
      {"{'title': '\xED\xA0\x80'}", "byte 0xED is not UTF-8"},
  };
  for (int i = 0; i < COUNT(cases); i++)
    assert_refused(cases[i][0], cases[i][1]);
}
END_TEST

START_TEST(a_file_from_windows_is_read) {
  const Puzzle *puzzle =
      test_puzzle("\uFEFF{\r\n \"title\": \"数独 \\\\u0000\",\r\n \"size\": 4}\r\n");
  ck_assert_str_eq(puzzle->title, "数独 \\u0000");
}
END_TEST

START_TEST(a_markdown_fence_is_taken_off) {
  ck_assert_int_eq(test_puzzle("```json\r\n{\"size\": 6}\r\n```\r\n")->layout.size, 6);
}
END_TEST

START_TEST(input_past_the_limits_is_refused) {
  char *text = NEW(test_arena(), char, HENCE_MAX_INPUT + 2);
  memset(text, '[', 200);
  text[0] = '{';
  assert_refused(text, "nested more than 100 deep");
  for (int i = 1; i < 500000; i++)
    text[i] = i % 2 ? '0' : ',';
  assert_refused(text, "more than 200000 values");
  HenceError error;
  ck_assert(!hence_read(text, HENCE_MAX_INPUT + 1, NULL, &error));
  assert_contains(error.message, "over 4 MB");
  ck_assert(!hence_read("\xFF\xFE{\0}\0", 6, NULL, &error));
  assert_contains(error.message, "UTF-16");
}
END_TEST

SUITE("json", a_slip_in_json_is_named_and_placed, a_file_from_windows_is_read,
      a_markdown_fence_is_taken_off, input_past_the_limits_is_refused)
