#include "formats/links/lexicon.h"

#include "core/error.h"

#include <ctype.h>
#include <string.h>

/* The first word of a line stands for the rest of it; "-" is filler. Plurals need no entry. */
static const char *const lexicon[] = {
    "- a an the of in on along within inside into onto to be is are been being must will should ",
    "- shall that which this these those its it their they them there by with as at from for if ",
    "- then when where wherever whose so also always simply just respective respectively has ",
    "- have having contain containing contained hold appear appearing occur place placed put ",
    "- form forming include including comprise consist make create separated separate ",
    "- separating join joined joining connect connected connecting attached linked possible ",
    "- such single either both small thin thick light dark large big long strictly up do does ",
    "- need require you your we here following additional additionally already present some ",
    "- somewhere particular individual immediately directly empty used use found way puzzle sit ",
    "- sitting mean meaning come equals constitute itself toward towards etc existing thinner ",
    "- thicker anywhere facing ",
    "digit number cell value integer ",
    "sum add adding added summing summed total totalling totaling ",
    "not no never cannot cant dont doesnt non without neither nor isnt arent mustnt wont ",
    "may can could might ",
    "and while whereas but ",
    "each every any ",
    "repeat repeated repeating repetition duplicate ",
    "different distinct unique vary ",
    "differ difference differing ",
    "same identical equal ",
    "adjacent neighbouring neighboring neighbour neighbor adjoining ",
    "adjacent contiguous sequential successive orthogonal orthogonally ",
    "touch touching ",
    "show shown given give indicate indicated indicating mark marked printed provided written ",
    "show displayed represent represented tell drawn denote ",
    "normal standard regular classic usual default ordinary ",
    "apply applies ",
    "rule constraint ",
    "clue ",
    "consecutive consecutively ",
    "box region nonet ",
    "border boundary boundaries boarder ",
    "segment section ",
    "divide divided split cut ",
    "pass passing visit enter reenter exit cross ",
    "line stripe ",
    "thermo thermometer ",
    "increase increasing rise ascend ascending ",
    "decrease decreasing ",
    "start starting begin beginning ",
    "end tip endpoint ",
    "move moving step ",
    "circle circled ",
    "square ",
    "shade shaded filled opaque highlighted ",
    "colour color coloured colored ",
    "diagonal diagonally ",
    "double twice half ",
    "greater larger higher bigger greatest largest highest ",
    "smaller lower less smallest lowest ",
    "maximum max ",
    "minimum min ",
    "middle medium mid centre center central ",
    "upper top ",
    "corresponding relative ",
    "position location ",
    "surround surrounding around ",
    "point pointing pointed ",
    "read reading ",
    "forward forwards ",
    "backward backwards ",
    "sequence string run ",
    "set group ",
    "first nearest closest ",
    "sign symbol ",
    "distance equidistant ",
    "outline outlined ",
    "dash dashed dotted ",
    "allow allowed permitted ",
    "necessarily necesarilly  ",
    "skyscraper building ",
    "sandwich sandwiched ",
    "quadruple quad ",
    "palindrome palindromic ",
    "entropic entropy ",
    "modular mod modulo remainder residue ",
    "index indexing indexer ",
    "clone cloned ",
    "inequality inequalities ",
    "multiply multiplied multiplies product ",
    "lie liar lying ",
    "mask masked ",
    "x xs xes ",
    "v vs ",
    "1 one ",
    "2 two ",
    "3 three ",
    "4 four ",
    "5 five ",
    "6 six ",
    "7 seven ",
    "8 eight ",
    "9 nine ",
    "10 ten ",
    "grey gray silver ",
    "purple violet ",
    "pink magenta fuchsia ",
    "gold golden ",
    "turquoise cyan aqua ",
    "lavender lilac ",
    "peach beige ",
    "green lime ",
    "arrow ",
    "area ",
    "bulb ",
    "cage ",
    "column ",
    "corner ",
    "diamond ",
    "direction ",
    "domino ",
    "dot ",
    "doubler ",
    "halver ",
    "height ",
    "killer ",
    "king ",
    "knight ",
    "kropki ",
    "letter ",
    "modifier ",
    "multiplier ",
    "nabner ",
    "negator ",
    "pair ",
    "pill ",
    "ratio ",
    "renban ",
    "row ",
    "shape ",
    "stay ",
    "void ",
    "whisper ",
    "zipper ",
    "count ",
    "side ",
};

static bool lists(const char *line, const char *word, size_t length) {
  for (const char *at = line; (at = strchr(at, *word)); at++)
    if ((at == line || at[-1] == ' ') && !strncmp(at, word, length) && at[length] == ' ')
      return true;
  return false;
}

static bool replace(char *word, size_t length) {
  for (int i = 0; i < COUNT(lexicon); i++)
    if (lists(lexicon[i], word, length)) {
      size_t head = *lexicon[i] == '-' ? 0 : strcspn(lexicon[i], " ");
      memcpy(word, lexicon[i], head);
      word[head] = 0;
      return true;
    }
  return false;
}

static bool replace_inflected(char *word) {
  size_t length = strlen(word);
  if (replace(word, length))
    return true;
  return length > 3 && word[length - 1] == 's' &&
         (replace(word, length - 1) || (word[length - 2] == 'e' && replace(word, length - 2)));
}

/* Long words that carry a rule are recognised with one letter wrong. */
static void mend_spelling(char *word) {
  static const char *const words[] = {"consecutive",  "thermometer", "thermometers", "palindrome",
                                      "difference",   "separated",   "adjacent",     "diagonal",
                                      "orthogonally", "necessarily", "surrounding",  "identical"};
  Nearest nearest = {.typed = word};
  for (int i = 0; i < COUNT(words); i++)
    if (*word == *words[i])
      nearest_offer(&nearest, words[i]);
  if (nearest.best && nearest.distance == 1) {
    memcpy(word, nearest.best, strlen(nearest.best) + 1);
    replace_inflected(word);
  }
}

const char *lexicon_lookup(char word[LONGEST_WORD + 1]) {
  if (isdigit((unsigned char)*word) && strchr(word, 'x'))
    return ""; /* "3x3" */
  if (!replace_inflected(word))
    mend_spelling(word);
  return word;
}
