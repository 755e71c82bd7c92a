#include "protocol/wire/setup.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/text/input_phrases.hpp"
#include "rules/catalog.hpp"

namespace hexhold::protocol {
namespace {

const Option& offered_option(const Setup& setup, std::string_view key) {
  const GameInfo& info = setup.game->info();
  const auto option = std::ranges::find(info.options, key, &Option::key);
  if (option == info.options.end())
    throw BadInput(input_phrases.unknown_option, info.title, excerpt(key));
  if (setup.seats < option->min_seats)
    throw BadInput(input_phrases.option_needs_players, key, option->min_seats);
  return *option;
}

int flag_value(const Option& option, const Json& json) {
  if (json == true || json == "on") return 1;
  if (json == false || json == "off") return 0;
  throw BadInput(input_phrases.option_not_a_flag, option.key);
}

int number_value(const Option& option, const Json& json) {
  const bool is_off = option.can_be_off && json == 0;
  if (json.is_number_integer() && (is_off || (json >= option.min && json <= option.max)))
    return json.get<int>();
  throw BadInput(option.can_be_off ? input_phrases.option_not_off_or_in_range
                                   : input_phrases.option_out_of_range,
                 option.key, option.min, option.max);
}

int choice_value(const Option& option, const Json& json) {
  std::string known;
  for (std::size_t i = 0; i < option.choices.size(); ++i) {
    if (json == option.choices[i].key) return static_cast<int>(i);
    known.append(i == 0 ? "" : ", ").append(option.choices[i].key);
  }
  throw BadInput(input_phrases.option_not_a_choice, option.key, known);
}

void set_from_json(Setup& setup, std::string_view key, const Json& json) {
  const Option& option = offered_option(setup, key);
  switch (option.kind) {
    case OptionKind::flag: setup.set(option, flag_value(option, json)); break;
    case OptionKind::number: setup.set(option, number_value(option, json)); break;
    case OptionKind::choice: setup.set(option, choice_value(option, json)); break;
  }
}

std::string write_option_value(const Option& option, int value) {
  if (option.kind == OptionKind::flag) return write({}, value != 0);
  if (option.kind == OptionKind::number) return write({}, value);
  return write({}, std::string{option.choices[index(value)].key});
}

OptionInfo describe_option(const Option& option) {
  OptionInfo info{.key = std::string{option.key},
                  .label = std::string{option.label.english},
                  .help = std::string{option.help.english},
                  .kind = option.kind,
                  .default_{write_option_value(option, option.standard)},
                  .min_seats = option.min_seats,
                  .label_key = encode_key(option.label),
                  .help_key = encode_key(option.help)};
  if (option.kind == OptionKind::number) {
    info.min = option.min;
    info.max = option.max;
    if (option.can_be_off) info.can_be_off = true;
  }
  for (const Choice& choice : option.choices)
    info.choices.push_back(
        {std::string{choice.key}, std::string{choice.label.english}, encode_key(choice.label)});
  return info;
}

const Game& game_named(std::string_view variant) {
  if (const Game* game = find_game(variant)) return *game;
  std::string known;
  for (const Game* game : catalog())
    known.append(known.empty() ? "" : ", ").append(game->info().id);
  throw BadInput(input_phrases.unknown_game, excerpt(variant), known);
}

/// Checks what no option can be checked for alone.
void require_playable(const Setup& setup) {
  for (const Option& option : setup.game->info().options)
    if (!option.applies && setup[option] != option.standard)
      throw BadInput(input_phrases.option_not_with_map, option.key);
  if (const std::optional<Text> refused = map_refusal(setup)) throw BadInput(*refused);
}

/// A map that came with a record has no name. The option stays if it also chose the rules.
bool names_another_map(const Setup& setup, const Option& option) {
  return option.key == map_option_key && setup.map != &setup.game->map(setup) &&
         Setup{setup}.set(option, option.standard).game == setup.game;
}

bool is_left_out(const Setup& setup, const Option& option) {
  const int value = setup[option];
  if (!option.applies || names_another_map(setup, option)) return true;
  return setup.seats < option.min_seats || (option.can_be_off && value == 0) ||
         (!option.written_if_standard && value == option.standard);
}

}  // namespace

Setup read_setup(std::string_view variant, std::optional<int> seats, std::string_view options_json,
                 int revision) {
  if (revision < first_revision || revision > newest_revision)
    throw BadInput(input_phrases.unknown_revision, revision, first_revision, newest_revision);

  const Game& game = game_named(variant);
  const GameInfo& info = game.info();
  Setup setup{game, seats.value_or(info.usual_seats)};
  setup.revision = revision;
  if (setup.seats < info.min_seats || setup.seats > info.max_seats)
    throw BadInput(info.max_seats == 1 ? Text{input_phrases.game_for_one, info.title}
                                       : Text{input_phrases.game_for_several, info.title,
                                              info.min_seats, info.max_seats});

  const Json options = parse(options_json);
  if (!options.is_object()) throw BadInput(input_phrases.not_an_object, "options");
  for (const auto& [key, value] : options.items()) set_from_json(setup, key, value);
  require_playable(setup);
  return setup;
}

std::pair<int, int> seats_of_map(Setup setup) {
  setup.seats = 1;
  const int least = setup.game->map(setup).min_seats;
  setup.seats = max_seats;
  return {least, setup.game->map(setup).max_seats};
}

std::optional<Text> map_refusal(const Setup& setup) {
  if (const std::optional<Phrase> refused = setup.game->map_refusal(*setup.map)) return *refused;
  if (setup.map->seats(setup.seats)) return std::nullopt;
  const auto [least, most] = seats_of_map(setup);
  return setup.seats < least ? Text{input_phrases.map_needs_players, least}
                             : Text{input_phrases.map_seats_at_most, most};
}

void set_option(Setup& setup, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos)
    throw BadInput(input_phrases.option_without_value, excerpt(assignment));

  // A number or a flag is valid JSON as it stands. Anything else is taken as a string.
  const std::string_view text = assignment.substr(equals + 1);
  const bool is_json = text.find_first_of("[{") == std::string_view::npos && Json::accept(text);
  set_from_json(setup, assignment.substr(0, equals), is_json ? Json::parse(text) : Json(text));
  require_playable(setup);
}

std::string write_options(const Setup& setup) {
  ObjectWriter object;
  for (const Option& option : setup.game->info().options)
    if (!is_left_out(setup, option))
      object.add(option.key, write_option_value(option, setup[option]));
  return object.finish();
}

std::vector<CatalogEntry> describe_catalog() {
  std::vector<CatalogEntry> entries;
  for (const Game* game : catalog()) {
    const GameInfo& info = game->info();
    CatalogEntry entry{.id = std::string{info.id},
                       .title = std::string{info.title.english},
                       .designer = std::string{info.designer},
                       .min_seats = info.min_seats,
                       .max_seats = info.max_seats,
                       .usual_seats = info.usual_seats,
                       .title_key = encode_key(info.title)};
    for (const Phrase& line : info.summary) {
      entry.summary.emplace_back(line.english);
      entry.summary_keys.push_back(encode_key(line));
    }
    for (const Option& option : info.options) entry.options.push_back(describe_option(option));
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace hexhold::protocol
