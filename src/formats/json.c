#include "formats/json.h"

#include "core/error.h"

cJSON *json_parse(const char *text, HenceError *error) {
  const char *end = text;
  cJSON *json = cJSON_ParseWithOpts(text, &end, true);
  if (!json)
    fail(error, "the JSON is malformed near byte %td", end - text + 1);
  return json;
}
