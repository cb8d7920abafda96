/* For the commands that write something to be read: choosing its style, and saving it. Whatever
 * fails here complains and returns false. */
#pragma once

#include "cli/cli.h"
#include "hence.h"

/* --output, --format and --level. */
extern const Option document_options[];

/* The format follows the output's name unless it is given: .txt, .md, or XHTML for any other. */
bool read_style(const Arguments *arguments, HenceStyle *style);

/* With both --json and -o, the file gets the document and standard output the JSON; unless the file
 * is named .json. A path is NULL for standard output. */
typedef struct Outputs {
  bool document, json;
  const char *document_path, *json_path;
} Outputs;

Outputs read_outputs(const Arguments *arguments);

/* These take what a call of the library returned, which they free, and that call's error. */
bool deliver_json(char *json, const HenceError *error, const char *path);
bool deliver_document(HenceDocument *document, const HenceError *error, const char *path);
bool deliver_to_folder(HenceDocument *document, const HenceError *error, const char *folder);
