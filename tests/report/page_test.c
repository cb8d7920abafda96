/* Whatever a puzzle's words hold, they stay text in every format. */
#include "report/page/page.h"
#include "report/reading.h"

static const char *page_with(HenceStyle style, Line line) {
  Page *page = page_new(document_new(test_arena()), &style, line.text);
  page_line(page, line);
  page_finish(page);
  return hence_file(page->document, 0).text;
}

static const char *paragraph_in(HenceFormat format, const char *words) {
  return page_with((HenceStyle){.format = format}, (Line){LINE_PARAGRAPH, .text = words});
}

START_TEST(markup_stays_text_in_xhtml) {
  const char *words = "</title><script>alert(\"1\")</script> ]]> &amp; <!-- Gro\u00DFartig";
  const char *page = paragraph_in(HENCE_XHTML, words);
  ck_assert_str_eq(query(page, "//*[name()='p']"), words);
  ck_assert_str_eq(query(page, "//*[name()='title']"), words);
  ck_assert_str_eq(query(page, "count(//*[name()='script'])"), "1");
}

START_TEST(control_characters_and_bad_bytes_are_replaced) {
  const char *words = "a\x1B[2Jb\tc\xDF"
                      "d\xC2\x9B\xEF\xBF\xBE\xED\xA0\x80\xE2\x82";
  const char *clean = "a\uFFFD[2Jb c\uFFFDd\uFFFD\uFFFD\uFFFD\uFFFD";
  ck_assert_str_eq(query(paragraph_in(HENCE_XHTML, words), "//*[name()='p']"), clean);
  assert_contains(paragraph_in(HENCE_TEXT, words), clean);
  ck_assert(!strchr(paragraph_in(HENCE_MARKDOWN, words), '\x1B'));
}

START_TEST(markup_stays_text_in_markdown) {
  ck_assert_str_eq(paragraph_in(HENCE_MARKDOWN, "*a* [b](c) <i> `d`\n# e"),
                   "\\*a\\* \\[b\\](c) \\<i\\> \\`d\\` \\# e\n");
  ck_assert_str_eq(paragraph_in(HENCE_MARKDOWN, "    1. not a list - 2."),
                   "1\\. not a list - 2.\n");
  ck_assert_str_eq(paragraph_in(HENCE_MARKDOWN, "3.6"), "3.6\n");
  ck_assert_str_eq(paragraph_in(HENCE_MARKDOWN, "- nor this"), "\\- nor this\n");
}

START_TEST(text_wraps_by_characters_and_hangs_in_lists) {
  Line item = {LINE_ITEM, .text = "\u00E4\u00E4\u00E4\u00E4\u00E4\u00E4\u00E4\u00E4 123456789 "
                                  "123456789 next unbroken-words-longer-than-a-whole-line end"};
  ck_assert_str_eq(page_with((HenceStyle){.width = 30}, item),
                   "- \u00E4\u00E4\u00E4\u00E4\u00E4\u00E4\u00E4\u00E4 123456789 123456789\n"
                   "  next\n  unbroken-words-longer-than-a-whole-line\n  end\n");
}

START_TEST(only_cells_of_the_grid_can_be_pointed_at) {
  Page *page = page_new(document_new(test_arena()), &(HenceStyle){.format = HENCE_XHTML}, "");
  page->model = test_position(EASY_4X4, "")->model;
  page_say(page, LINE_PARAGRAPH, "r1c2, r5c1, tr1c1 and r4c4.");
  page_finish(page);
  assert_contains(hence_file(page->document, 0).text,
                  "<p><var>r1c2</var>, r5c1, tr1c1 and <var>r4c4</var>.</p>");
}

SUITE("page", markup_stays_text_in_xhtml, control_characters_and_bad_bytes_are_replaced,
      markup_stays_text_in_markdown, text_wraps_by_characters_and_hangs_in_lists,
      only_cells_of_the_grid_can_be_pointed_at)
