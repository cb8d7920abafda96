/* What a setter's sentence can be about, and the wordings that say so. */
#pragma once

typedef enum Topic {
  /* Lines. Of those whose wording a clause fits, it is about the first. */
  TOPIC_SLOW_THERMO,
  TOPIC_THERMO,
  TOPIC_LOCKOUT,
  TOPIC_DOUBLE_ARROW,
  TOPIC_BETWEEN,
  TOPIC_ZIPPER,
  TOPIC_MODULAR,
  TOPIC_ENTROPIC,
  TOPIC_WHISPER,
  TOPIC_NABNER,
  TOPIC_RENBAN,
  TOPIC_PALINDROME,
  TOPIC_REGION_SUM,
  TOPIC_STRANGE_LINE, /* lines of some colour that mean none of the above */

  TOPIC_DISTINCT_LINE,
  TOPIC_DIFFERENCE,
  TOPIC_RATIO,
  TOPIC_XV,
  TOPIC_INEQUALITY,
  TOPIC_QUADRUPLE,
  TOPIC_ODD,
  TOPIC_EVEN,
  TOPIC_MAXIMUM,
  TOPIC_MINIMUM,
  TOPIC_CAGE,
  TOPIC_ARROW,
  TOPIC_LITTLE_KILLER,
  TOPIC_SANDWICH,
  TOPIC_X_SUM,
  TOPIC_SKYSCRAPER,
  TOPIC_DIAGONAL,
  TOPIC_EXTRA_REGION,
  TOPIC_CLONE,
  TOPIC_COLUMN_INDEX,

  /* Rules that need no drawing. */
  TOPIC_ANTI_KNIGHT,
  TOPIC_ANTI_KING,
  TOPIC_DISJOINT,
  TOPIC_NON_CONSECUTIVE,
  TOPIC_NO_FIVE_OR_TEN,
  TOPIC_ALL_WHITE_DOTS,
  TOPIC_ALL_BLACK_DOTS,
  TOPIC_ALL_XV,

  /* Sentences that add no rule. */
  TOPIC_SUDOKU,
  TOPIC_HEADING,
  TOPIC_NOT_ALL,
  TOPIC_REPEATS_ALLOWED,
  TOPIC_SUMS_MAY_DIFFER,
  TOPIC_ANY_ORDER,
  TOPIC_FOG,

  TOPIC_TWIST, /* it changes what clues mean */
  TOPIC_COUNT,
} Topic;

enum { MOST_WORDINGS = 14 };

/* The patterns are those of words_match. */
typedef struct TopicInfo {
  const char *rule;                    /* the type of rule that it calls for, or NULL */
  const char *name;                    /* a pattern that calls the rule by its name, or NULL */
  const char *noun;                    /* a pattern that speaks of its drawing, or NULL */
  const char *colour;                  /* the usual one of its drawing, or NULL */
  const char *wordings[MOST_WORDINGS]; /* patterns that spell the rule out */
  const char *words; /* all that a plain statement of it may use, beside the common words */
} TopicInfo;

extern const TopicInfo topics[TOPIC_COUNT];
extern const char common_words[];

/* The difference or ratio that a clue of this kind has unless it says otherwise, or 0. */
int usual_number(Topic topic, int size);
