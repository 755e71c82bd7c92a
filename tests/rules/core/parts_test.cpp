#include <map>
#include <set>

#include "rules/catalog.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

std::vector<std::size_t> members(Edges edges) {
  std::vector<std::size_t> all;
  for (const Edge edge : edges) all.push_back(index(edge));
  return all;
}

TEST_CASE("a set counts and lists its members on both sides of a word's end") {
  using Members = std::vector<std::size_t>;
  CHECK(members({Edge{127}, Edge{64}, Edge{63}, Edge{0}}) == Members{0, 63, 64, 127});
  CHECK(members({Edge{70}}) == Members{70});
  CHECK(Edges{Edge{70}} != Edges{Edge{6}});
  CHECK(Edges{Edge{70}, Edge{127}}.size() == 2);

  for (const std::size_t count : {0U, 1U, 63U, 64U, 65U, 128U}) {
    const Edges first = Edges::first(count);
    CHECK(index(first.size()) == count);
    CHECK(members(first).size() == count);
    if (count > 0) CHECK(members(first).back() == count - 1);
  }
}

TEST_CASE("each option of each game keeps a value of its own") {
  for (const Game* game : catalog()) {
    for (const Option& changed : game->info().options) {
      Setup setup{*game, game->info().usual_seats};
      setup.set(changed, changed.standard + 1);
      for (const Option& option : game->info().options)
        CHECK(setup[option] == option.standard + (option.key == changed.key ? 1 : 0));
    }
  }
}

TEST_CASE("an option that a game does not offer is standard, and can't be set") {
  Setup setup{*find_game("escape"), 3};
  CHECK(setup[classic::options::points_to_win] == 10);
  CHECK_THROWS(setup.set(classic::options::points_to_win, 5));
}

TEST_CASE("a phrase's key names one text in all games, and begins with the game that owns it") {
  std::map<std::string_view, std::string_view> english;
  for (const Game* game : catalog()) {
    std::set<std::string_view> keys;
    for (const Phrase& phrase : game->info().phrases) {
      INFO(phrase.key);
      const std::string_view owner = phrase.key.substr(0, phrase.key.find('.'));
      const bool is_beneath =
          owner == "classic" || (owner == "seafarers" && game->info().id == "cities_knights");
      CHECK((owner == game->info().id || is_beneath || owner == "core" || owner == "map"));
      CHECK(keys.insert(phrase.key).second);
      CHECK(english.emplace(phrase.key, phrase.english).first->second == phrase.english);
    }
    CHECK(keys.contains(game->info().title.key));
    for (const Option& option : game->info().options) CHECK(keys.contains(option.help.key));
  }
}

TEST_CASE("a recorded lot must be one of those in the hat") {
  CHECK(Chance{Draws{2}}.lot(3) == 2);
  CHECK_THROWS_AS(Chance{Draws{3}}.lot(3), BadChance);
  CHECK_THROWS_AS(Chance{Draws{-1}}.lot(3), BadChance);
}

}  // namespace
}  // namespace hexhold::test
