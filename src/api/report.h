/* Walkthroughs and lessons for people to read. */
#ifndef HENCE_REPORT_H
#define HENCE_REPORT_H

#include "hence.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* ---- Documents ---- */

typedef struct HenceDocument HenceDocument;

typedef enum HenceFormat {
  HENCE_TEXT,
  HENCE_XHTML,    /* one file, pictures included */
  HENCE_MARKDOWN, /* with one SVG file a picture */
} HenceFormat;

typedef enum HenceLevel {
  HENCE_STANDARD, /* folds runs of routine steps */
  HENCE_BEGINNER, /* spells out every step */
  HENCE_EXPERT,   /* keeps only the key steps */
} HenceLevel;

/* All zeros gives plain text at the standard level. */
typedef struct HenceStyle {
  HenceFormat format;
  HenceLevel level;
  int width;        /* text: wrap lines at this many characters; 0 for never */
  const char *name; /* of the main file; Markdown's pictures go in a folder named after it */
  const char *code; /* what makes up a walkthrough's solution code: "row 1, column 7" */
} HenceStyle;

/* `style` may be NULL. The document does not need the walkthrough to live on. */
HenceDocument *hence_report(const HenceWalkthrough *walkthrough, const HenceStyle *style,
                            HenceError *error);

/* The lesson on a technique; for a family, or for NULL, the list of its techniques or of all. */
HenceDocument *hence_lesson(const char *topic, const HenceStyle *style, HenceError *error);
/* Linked pages: the contents, each rule set, and each technique with practice positions. */
HenceDocument *hence_course(const HenceStyle *style, HenceError *error);

/* The strings live as long as the document. */
typedef struct HenceFile {
  const char *name; /* relative to the folder of the main file */
  const char *text;
} HenceFile;

/* File 0 is the main one. */
int hence_file_count(const HenceDocument *document);
HenceFile hence_file(const HenceDocument *document, int index);
void hence_document_free(HenceDocument *document);

/* Whether the puzzle can be solved within the options, but without this technique or family only by
 * a step that is harder than any it had. With a NULL puzzle, it just checks the names. */
bool hence_needs(const HencePuzzle *puzzle, const char *technique, const HenceOptions *options,
                 bool *needed, HenceError *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
