/* For the commands that write something to be read: choosing its style, and saving it. */
#pragma once

#include "api/report.h"
#include "cli/cli.h"

/* --output, --format and --level. */
extern const Option document_options[];

/* These complain and return false on failure. The format follows the output's name unless it is
 * given: .txt, .md, or XHTML for any other. */
bool read_style(const Arguments *arguments, HenceStyle *style);
/* `path` is the --output that the style was read with, or NULL for standard output.
 */
bool save_document(const HenceDocument *document, const char *path);
bool save_in_folder(const HenceDocument *document, const char *folder);

bool ends_with(const char *path, const char *ending);
