#include "formats/links/statements.h"

#include "core/values.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Topics;

typedef struct Clause {
  const char *words;
  Topics about, spelt_out;
} Clause;

static Topics topic_bit(Topic topic) {
  return (Topics)1 << topic;
}

static bool spells_out(const char *words, Topic topic) {
  for (int i = 0; i < MOST_WORDINGS && topics[topic].wordings[i]; i++)
    if (words_match(words, topics[topic].wordings[i]))
      return true;
  return false;
}

static Colours colours_in(const char *words) {
  Colours colours = 0;
  for (char word[LONGEST_WORD + 1]; words_next(&words, word);)
    colours |= colour_named(word);
  return colours;
}

static Topics first_topic(Topics set) {
  return set & -set;
}

/* A kind of line that is called by name goes before one that only fits the wording. Several can be
 * named at once, unless it is then unclear which has which colour. */
static Topics choose_lines(const char *words, Topics named, Topics spelt_out) {
  Topics lines = topic_bit(TOPIC_STRANGE_LINE + 1) - 1;
  Topics kinds = named & lines ? named & lines : first_topic(spelt_out & lines);
  if ((named | spelt_out) & topic_bit(TOPIC_SLOW_THERMO))
    kinds = (kinds & ~topic_bit(TOPIC_THERMO)) | topic_bit(TOPIC_SLOW_THERMO);
  if (kinds != first_topic(kinds) && value_count(colours_in(words)) > 1)
    kinds = topic_bit(TOPIC_STRANGE_LINE);
  return kinds | ((named | spelt_out) & ~lines);
}

static Clause read_clause(const char *words) {
  Topics named = 0, spelt_out = 0;
  for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
    if (topics[topic].name && words_match(words, topics[topic].name))
      named |= topic_bit(topic);
    if (spells_out(words, topic))
      spelt_out |= topic_bit(topic);
  }
  Topics dots = topic_bit(TOPIC_DIFFERENCE) | topic_bit(TOPIC_RATIO);
  if (spelt_out & dots)
    named &= ~dots;
  return (Clause){words, choose_lines(words, named, spelt_out), spelt_out};
}

static int number_for(Topic topic, const char *words) {
  switch (topic) {
  case TOPIC_WHISPER:
  case TOPIC_LOCKOUT: {
    int number = number_after(words, words_match(words, "least") ? "least" : "differ", 0);
    return number ? number : words_match(words, "dutch") ? 4 : 0;
  }
  case TOPIC_DIFFERENCE:
    return number_after(words, "differ", 0);
  case TOPIC_RATIO:
    return words_match(words, "ratio !double|1_2|2_1") ? number_after(words, "", 1) : 0;
  case TOPIC_CAGE:
    return words_match(words, "!upper|corner|show") ? number_after(words, "sum", 0) : 0;
  default:
    return 0;
  }
}

static bool has_place(const Clause *clause, const char *word, int size) {
  long number = strtol(word, NULL, 10);
  if (words_match(common_words, word) || colour_named(word) || number == size)
    return true;
  for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
    if (clause->about & topic_bit(topic) &&
        (words_match(topics[topic].words, word) ||
         (number && number == number_for(topic, clause->words))))
      return true;
  return false;
}

static int strange_words(const Clause *clause, int size) {
  int count = 0;
  const char *rest = clause->words;
  for (char word[LONGEST_WORD + 1]; words_next(&rest, word);)
    count += !has_place(clause, word, size);
  return count;
}

/* "Some lines are blue. Each has the same sum in every box." speaks of one kind of line. */
static void inherit_colours(Statements *statements, Statement *statement) {
  Statement *last =
      statements->all.count ? &statements->all.items[statements->all.count - 1] : NULL;
  if (statement->topic < TOPIC_STRANGE_LINE && !statement->colours && last &&
      last->topic == TOPIC_STRANGE_LINE) {
    statement->colours = last->colours;
    statements->all.count--;
  }
}

/* Returns whether the clause is plain. */
static bool add_clause(Arena *arena, Statements *statements, const Clause *clause,
                       const Sentence *sentence, int size) {
  int strange = strange_words(clause, size);
  Colours colours = colours_in(clause->words);
  for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
    if (!(clause->about & topic_bit(topic)) || (topic == TOPIC_STRANGE_LINE && !colours))
      continue;
    Statement statement = {topic,
                           clause->words,
                           sentence->original,
                           colours,
                           number_for(topic, clause->words),
                           strange,
                           .spelt_out = clause->spelt_out & topic_bit(topic)};
    inherit_colours(statements, &statement);
    PUSH(arena, statements->all, statement);
  }
  return !strange;
}

static bool stands_alone(const Clause *clause) {
  return clause->about & ~topic_bit(TOPIC_STRANGE_LINE);
}

/* Takes the first clause off the words: all of them, unless after an "and" they turn to another
 * kind of clue, as in "white dots are consecutive and black dots double". */
static Clause take_clause(Arena *arena, const char **words) {
  enum { MOST_JOINTS = 12 };
  const char *start = *words, *joint = start;
  for (int tries = 0; tries < MOST_JOINTS && (joint = strstr(joint + 1, " and ")); tries++) {
    const char *rest = joint + strlen(" and");
    if (!colours_in(rest) && !words_match(rest, "dot|all|circle|square|negative"))
      break;
    Text head = {.arena = arena};
    text_add_bytes(&head, start, (size_t)(joint + 1 - start));
    Clause first = read_clause(text_string(&head));
    bool is_whole = first.spelt_out & first.about & ~topic_bit(TOPIC_HEADING) ||
                    (colours_in(first.words) && first.about & (topic_bit(TOPIC_STRANGE_LINE) - 1));
    if (!stands_alone(&first) || !is_whole)
      continue;
    Clause second = read_clause(rest);
    if (stands_alone(&second) && (second.about != first.about || colours_in(rest))) {
      *words = rest;
      return first;
    }
  }
  *words = NULL;
  return read_clause(start);
}

static void mark_superseded(Statements *statements) {
  Topics coloured = 0;
  Statement *all = statements->all.items;
  for (int i = 0; i < statements->all.count; i++)
    coloured |= all[i].colours ? topic_bit(all[i].topic) : 0;
  for (int i = 0; i < statements->all.count; i++)
    all[i].superseded = !all[i].colours && coloured & topic_bit(all[i].topic);
}

Statements statements_of(Arena *arena, const char *prose, int size) {
  Statements statements = {0};
  SentenceList sentences = sentences_of(arena, prose);
  for (int i = 0; i < sentences.count; i++) {
    const Sentence *sentence = &sentences.items[i];
    bool plain = true, is_credit = words_match(sentence->words, "exported|find_more");
    for (const char *words = sentence->words; words;) {
      Clause clause = take_clause(arena, &words);
      plain &= add_clause(arena, &statements, &clause, sentence, size);
    }
    if (!plain && !sentence->aside && !is_credit)
      PUSH(arena, statements.unclear, *sentence);
  }
  mark_superseded(&statements);
  return statements;
}

const Statement *statement_on(const Statements *statements, Topic topic) {
  const Statement *best = NULL;
  for (int i = 0; i < statements->all.count; i++) {
    const Statement *statement = &statements->all.items[i];
    if (statement->topic == topic &&
        (!best || statement->spelt_out > best->spelt_out ||
         (statement->spelt_out == best->spelt_out && statement->strange < best->strange)))
      best = statement;
  }
  return best;
}

const Sentence *unclear_sentence(const Statements *statements, const char *pattern) {
  for (int i = 0; i < statements->unclear.count; i++)
    if (words_match(statements->unclear.items[i].words, pattern))
      return &statements->unclear.items[i];
  return NULL;
}

bool statements_name_no_clue(const Statements *statements) {
  for (int i = 0; i < statements->all.count; i++)
    if (statements->all.items[i].topic < TOPIC_ANTI_KNIGHT)
      return false;
  return !statements->unclear.count;
}
