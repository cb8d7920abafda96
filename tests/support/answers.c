#include "support/answers.h"

#include "hence.h"
#include "support/testing.h"

#include <libxml/parser.h>
#include <stdlib.h>
#include <string.h>

const char *test_answer(HenceAnswer *answer, char *text) {
  ck_assert_ptr_nonnull(text);
  const char *kept = arena_string(test_arena(), text);
  free(text);
  hence_answer_free(answer);
  return kept;
}

static char *written(const HenceAnswer *answer, HenceFormat format) {
  HenceError error = {""};
  HenceDocument *document = hence_answer_report(answer, &(HenceStyle){.format = format}, &error);
  ck_assert_msg(document, "%s", error.message);
  char *text = strdup(hence_file(document, 0).text);
  hence_document_free(document);
  return text;
}

const char *test_page(HenceAnswer *answer) {
  char *page = written(answer, HENCE_XHTML);
  xmlDocPtr parsed = xmlReadMemory(page, (int)strlen(page), "page.xhtml", NULL, XML_PARSE_NONET);
  free(page);
  ck_assert_ptr_nonnull(parsed);
  xmlFreeDoc(parsed);
  return test_answer(answer, written(answer, HENCE_TEXT));
}
