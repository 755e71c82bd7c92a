#include "protocol/wire/seat_messages.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/text/input_phrases.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::protocol {
namespace {

/// Fills in what `state` and `update` share.
template <class Message>
Message with_choices(Message message, const State& state, Viewer viewer) {
  message.legal.json = write(state.setup, viewer ? legal_moves(state, *viewer) : Moves{});
  if (const auto fallback = viewer ? default_move(state, *viewer) : std::nullopt)
    message.default_ = EncodedMove{write(state.setup, *fallback)};
  message.outcome = state.outcome;
  return message;
}

}  // namespace

out::State state_for(const State& state, std::int64_t seq, Viewer viewer) {
  const View view = seen_by(full_view(state), viewer);
  return with_choices(out::State{.seq = seq, .seat = viewer, .view{write(state.setup, view)}},
                      state, viewer);
}

out::Update update_for(const Transition& transition, std::int64_t seq, Viewer viewer) {
  return with_choices(out::Update{.seq = seq,
                                  .events{transition.events_for(viewer)},
                                  .patch{transition.patch_for(viewer)},
                                  .transfers = transition.transfers_for(viewer)},
                      transition.after(), viewer);
}

std::string write_update(const out::Update& update) { return write({}, update); }

std::string acknowledging(std::string_view update, const std::string& id) {
  constexpr std::string_view field = R"(,"ack":)";
  std::string acknowledged;
  acknowledged.reserve(update.size() + field.size() + id.size() + 2);
  acknowledged.append(update.substr(0, update.size() - 1)).append(field);
  append_string(acknowledged, id);
  acknowledged += '}';
  return acknowledged;
}

Move read_move(const Setup& setup, std::string_view json) {
  const Json move = parse(json);
  if (find_member(move, "seat", "move") != nullptr ||
      find_member(move, "chance", "move") != nullptr)
    throw BadInput(input_phrases.move_with_seat_or_chance);
  return Reader{setup}.read<Move>(move, "move");
}

std::string write_move(const Setup& setup, const Move& move) { return write(setup, move); }

const MoveType* find_move_type(const Game& game, std::string_view name) {
  // NOLINTNEXTLINE(*-static-cast-downcast): every type of the move family is one
  return static_cast<const MoveType*>(find_type(game, Family::move, name));
}

}  // namespace hexhold::protocol
