// Reads a client's message, and uses its contents as the server would. A choice of game is dealt
// and started. A move is tried in a sample position of each game that has such a move.

#include <variant>

#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/engine.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"

namespace hexhold::test {
namespace {

namespace in = protocol::in;

const std::vector<Sample>& samples() {
  static const std::vector<Sample> played = play_samples();
  return played;
}

void try_setup(std::string_view variant, std::optional<int> seats, std::string_view options) {
  const Setup setup = protocol::read_setup(variant, seats, options);
  SeededRandom luck{1};
  require_valid(start(setup, setup.game->deal(setup, luck)));
}

void try_in_position(const State& before, const Move& move) {
  for (const Seat seat : before.seats()) {
    State after = before;
    SeededRandom luck{1};
    Chance chance{luck};
    AddressedEvents events;
    if (const std::optional<Refusal> refused = apply(after, seat, move, chance, &events)) {
      require_sentence(refused->phrase.english);
      require(same(after, before), "a refused move changes nothing");
    } else {
      require_valid(after);
    }
  }
}

std::optional<Move> read_move_if_valid(const Setup& setup, const protocol::EncodedMove& encoded) {
  try {
    return protocol::read_move(setup, encoded.json);
  } catch (const protocol::BadInput& error) {
    require_sentence(error.what());
    return std::nullopt;
  }
}

void try_move(const protocol::EncodedMove& encoded) {
  const Game* game = nullptr;
  std::optional<Move> move_for_game;
  for (const auto& [record, position] : samples()) {
    if (game != record.setup.game) {
      game = record.setup.game;
      move_for_game = read_move_if_valid(record.setup, encoded);
      if (move_for_game) try_in_position(position, *move_for_game);
    }
    if (!move_for_game || move_for_game->type() != record.moves.back().move.type()) continue;
    // The move is read again, because seats and places differ from table to table.
    if (const auto move = read_move_if_valid(record.setup, encoded))
      try_in_position(position, *move);
  }
}

void try_contents(const in::Create& create) {
  try_setup(create.variant, create.seats, create.options ? create.options->json : "{}");
}

void try_contents(const in::ReadPreview& read) {
  try_setup(read.variant, read.seats, read.options ? read.options->json : "{}");
}

void try_contents(const in::Configure& configure) {
  try_setup(configure.variant, configure.seats, configure.options.json);
}

void try_contents(const in::Move& move) { try_move(move.move); }

void try_contents(const in::MoveBatch& batch) {
  if (!batch.moves.empty()) try_move(batch.moves.back());
}

void try_contents(const in::Explain& question) {
  for (const auto& [record, position] : samples())
    if (const MoveType* type = protocol::find_move_type(position.game(), question.move_type))
      if (const std::optional<Refusal> why = explain(position, record.moves.back().seat, *type))
        require_sentence(why->phrase.english);
}

void try_contents(const in::Point& point) {
  const Island& island = *samples().front().before_last_move.island;
  const int kinds = static_cast<int>(island.hex_named(point.place).has_value()) +
                    static_cast<int>(island.corner_named(point.place).has_value()) +
                    static_cast<int>(island.edge_named(point.place).has_value());
  require(kinds <= 1, "no name belongs to two places");
}

void read_message(std::string_view text) {
  const auto parsed = protocol::parse_client_message(text);
  if (const auto* error = std::get_if<protocol::out::Error>(&parsed)) {
    require_sentence(error->message);
    require(nlohmann::json::accept(protocol::encode(*error)), "an error is sent as JSON");
    return;
  }
  try {
    std::visit(
        [](const auto& message) {
          if constexpr (requires { try_contents(message); }) try_contents(message);
        },
        std::get<protocol::ClientMessage>(parsed));
  } catch (const protocol::BadInput& error) {
    require_sentence(error.what());
  }
}

}  // namespace
}  // namespace hexhold::test

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  hexhold::test::read_message({data, size});
  return 0;
}
