/* For the suites that read reports. */
#pragma once

#include "hence.h"
#include "support/testing.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <string.h>

#define CAVE_SUDOKU "puzzles/cave-sudoku/phistomefel.json"
#define EASY_4X4 "{'size': 4, 'givens': ['12..', '..1.', '2..3', '4..1']}"

/* The main file, which lasts until the test ends. */
static inline const char *main_file(HenceDocument *document) {
  ck_assert(document);
  const char *text = arena_string(test_arena(), hence_file(document, 0).text);
  hence_document_free(document);
  return text;
}

static inline const char *report_of(const HenceWalkthrough *walkthrough, HenceStyle style) {
  return main_file(hence_report(walkthrough, &style, &(HenceError){""}));
}

static inline const char *xhtml_of(const HenceWalkthrough *walkthrough) {
  return report_of(walkthrough, (HenceStyle){.format = HENCE_XHTML});
}

/* Asserts that the XML is well-formed, and gives the value of an XPath expression as a string. */
static inline const char *query(const char *xml, const char *expression) {
  xmlDoc *document = xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, XML_PARSE_NONET);
  ck_assert_msg(document, "the XML is not well-formed");
  xmlXPathContext *context = xmlXPathNewContext(document);
  xmlXPathObject *result = xmlXPathEval((const xmlChar *)expression, context);
  xmlChar *value = xmlXPathCastToString(result);
  const char *copy = arena_string(test_arena(), (const char *)value);
  xmlFree(value);
  xmlXPathFreeObject(result);
  xmlXPathFreeContext(context);
  xmlFreeDoc(document);
  return copy;
}

static inline int occurrences(const char *text, const char *words) {
  int count = 0;
  for (; (text = strstr(text, words)); text++)
    count++;
  return count;
}
