// Reads a client's message, and takes what it holds as far as the server would: a set-up to its
// first position, and a move into the positions of every game in which such a move is legal.

#include <variant>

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
  require_sound(start(setup, setup.game->deal(setup, luck)));
}

void try_in(const State& before, const Move& move) {
  for (const Seat seat : before.seats()) {
    State after = before;
    SeededRandom luck{1};
    Chance chance{luck};
    AddressedEvents events;
    if (const std::optional<Refusal> obstacle = apply(after, seat, move, chance, &events)) {
      require_sentence(obstacle->phrase.english);
      require(same(after, before), "a refused move changes nothing");
    } else {
      require_sound(after);
    }
  }
}

std::optional<Move> read_for(const Setup& setup, const protocol::EncodedMove& encoded) {
  try {
    return protocol::read_move(setup, encoded.json);
  } catch (const protocol::BadInput& error) {
    require_sentence(error.what());
    return std::nullopt;
  }
}

void try_move(const protocol::EncodedMove& encoded) {
  const Game* game = nullptr;
  std::optional<Move> first_reading;
  for (const auto& [record, position] : samples()) {
    if (game != record.setup.game) {
      game = record.setup.game;
      first_reading = read_for(record.setup, encoded);
      if (first_reading) try_in(position, *first_reading);
    }
    if (!first_reading || first_reading->type() != record.moves.back().move.type()) continue;
    // Seats and places differ from table to table.
    if (const auto move = read_for(record.setup, encoded)) try_in(position, *move);
  }
}

void follow(const in::Create& create) {
  try_setup(create.variant, create.seats, create.options ? create.options->json : "{}");
}

void follow(const in::Configure& configure) {
  try_setup(configure.variant, configure.seats, configure.options.json);
}

void follow(const in::Move& move) { try_move(move.move); }

void follow(const in::MoveBatch& batch) {
  if (!batch.moves.empty()) try_move(batch.moves.back());
}

void follow(const in::Explain& question) {
  for (const auto& [record, position] : samples())
    if (const MoveType* type = protocol::find_move_type(position.game(), question.move_type))
      if (const std::optional<Refusal> why = explain(position, record.moves.back().seat, *type))
        require_sentence(why->phrase.english);
}

void follow(const in::Point& point) {
  const Island& island = *samples().front().before_last_move.island;
  const int kinds = static_cast<int>(island.hex_named(point.place).has_value()) +
                    static_cast<int>(island.corner_named(point.place).has_value()) +
                    static_cast<int>(island.edge_named(point.place).has_value());
  require(kinds <= 1, "a name is of one place");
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
          if constexpr (requires { follow(message); }) follow(message);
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
