/* Parsing JSON text. */
#pragma once

#include "hence.h"

#include <cjson/cJSON.h>

/* `text` ends with a NUL. The caller deletes the result. */
cJSON *json_parse(const char *text, HenceError *error);
