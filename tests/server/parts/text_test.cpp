// Names and lines of chat, in every script.

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "server/identity/name.hpp"
#include "server/identity/unicode.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {
namespace {

using Texts = std::initializer_list<std::string>;

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// Written in halves, because the compiler warns of a literal that changes the writing direction.
const std::string embed = std::string{"\xE2\x80"} + "\xAA";
const std::string end_embed = std::string{"\xE2\x80"} + "\xAC";
const std::string turn_around = std::string{"\xE2\x80"} + "\xAE";
const std::string isolate = std::string{"\xE2\x81"} + "\xA8";
const std::string end_isolate = std::string{"\xE2\x81"} + "\xA9";

const std::string family = "👨\u200D👩\u200D👧\u200D👦";
const std::string scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F";

TEST_CASE("a name keeps its spelling") {
  const std::string malayalam = "\u0D05\u0D35\u0D28\u0D4D\u200D";
  const std::string persian = "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627";
  const std::string old_kanji = "\uFA19\u7530";
  for (const std::string& name : Texts{malayalam, persian, old_kanji, family, scotland, "❤\uFE0F",
                                       "Zoe\u0308", "\U0001FAE9", "<b>&amp;", "=1+1"}) {
    CAPTURE(name);
    CHECK(read_name(name, 32) == name);
  }
}

TEST_CASE("what comes unseen with a pasted name is dropped") {
  const std::string from_contacts = embed + "Ann Lee" + end_embed;
  const std::string from_chat = isolate + "Ann" + end_isolate + " Lee";
  for (const std::string& pasted :
       Texts{"\u00A0 Ann Lee\t", "\uFEFFAnn Lee\r\n", "\u200EAnn Lee\u200F", "\u3164Ann Lee\u2800",
             from_contacts, from_chat}) {
    CAPTURE(pasted);
    CHECK(read_name(pasted, 7) == "Ann Lee");
  }
}

TEST_CASE("a name that shows nothing, or is not one line of text, is refused") {
  for (const std::string& name : Texts{"",
                                       " \u200B ",
                                       "\u00AD",
                                       "\uFE0F",
                                       "\u034F",
                                       "\u115F\u1160",
                                       "\uFFA0",
                                       "\u180E",
                                       "\u2062",
                                       "\U000E0020",
                                       "\u17B4",
                                       "\U0001D173",
                                       "\uFFF9",
                                       "\u2065",
                                       " \u200D\u200D",
                                       "a\nb",
                                       "a\u2028b",
                                       "a\x07",
                                       "a\x1b[2J",
                                       "a" + turn_around + "b",
                                       "\xF0\x9F\x8E"}) {
    CAPTURE(name);
    CHECK_THROWS_AS(read_name(name, 32), RefusalError);
  }
}

TEST_CASE("a name's length is counted as a reader would") {
  for (const std::string& character :
       Texts{"a", "e\u0301", "🎲", "🇩🇪", "रा", "\u1100\u1161\u11A8", family, scotland}) {
    CAPTURE(character);
    CHECK(read_name(repeated(character, 32), 32) == repeated(character, 32));
    CHECK_THROWS_AS(read_name(repeated(character, 33), 32), RefusalError);
  }
  CHECK(count_characters("a" + repeated("\u0301", 100)) == 101);
}

TEST_CASE("any text can be cleaned into a line") {
  CHECK(clean_line("\x1b\tAnn\nLee" + turn_around + '\0') == "Ann Lee");
  CHECK(clean_line("Zo\xEB") == "Zo\uFFFD");
  CHECK(clean_line("\x07\u00AD").empty());
}

TEST_CASE("names that read alike fold alike") {
  CHECK(fold_text("ΟΔΥΣΣΕΥΣ") == fold_text("οδυσσευς"));
  CHECK(fold_text("Groß") == fold_text("GROSS"));
  CHECK(fold_text("Zoe\u0308") == fold_text("ZOË"));
  CHECK(fold_text("Ａｎ\u00ADｎ\u00A0 Lee") == "ann lee");
  CHECK(fold_text("Zoë") != fold_text("Zoe"));
  CHECK(fold_for_search("İlkay Émile") == "ilkay emile");
  CHECK(fold_text("").empty());
}

}  // namespace
}  // namespace hexhold::server
