#include "support/examples.h"

#include <string.h>

static void add_confined(Text *facts, const char *token) {
  int house = token[3] - '1';
  size_t length = strcspn(token + 5, " ");
  for (int place = 0; place < 9; place++) {
    int row = token[2] == 'r' ? house : token[2] == 'c' ? place : house / 3 * 3 + place / 3;
    int column = token[2] == 'c' ? house : token[2] == 'r' ? place : house % 3 * 3 + place % 3;
    if (!memchr(token + 5, '1' + place, length))
      text_printf(facts, "r%dc%d!=%c ", row + 1, column + 1, token[0]);
  }
}

static void add_position(Text *facts, const char *position) {
  for (size_t length; *position; position += length + (position[length] == ' ')) {
    length = strcspn(position, " ");
    if (position[1] == '@')
      add_confined(facts, position);
    else
      text_printf(facts, "%.*s ", (int)length, position);
  }
}

static const char *facts_of(const char *common, const char *rest) {
  Text facts = {.arena = test_arena()};
  add_position(&facts, common);
  add_position(&facts, rest);
  return text_string(&facts);
}

void assert_examples(const Example *examples, int count) {
  static const char empty[] = "{'size': 9}";
  for (const Example *one = examples; one < examples + count; one++) {
    const char *hit = facts_of(one->common, one->hit);
    assert_contains(assert_fires(one->technique, empty, hit, one->conclusions), one->words);
    assert_silent(one->technique, empty, facts_of(one->common, one->miss));
  }
}
