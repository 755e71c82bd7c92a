#include <algorithm>
#include <utility>

#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

Refused seat_taken() { return {"seat_taken", "That seat cannot be taken. Pick another."}; }

}  // namespace

void Room::handle(const Errand& errand, const protocol::in::Say& say) {
  storage::ChatLine line = chat_.next_line(stored_, errand.client().player);
  line.text = read_chat_text(say.text, services_.settings.max.chat_length);
  post(errand, line);
}

void Room::handle(const Errand& errand, const protocol::in::React& react) {
  storage::ChatLine line = chat_.next_line(stored_, errand.client().player);
  line.reaction = stored_word(react.reaction);
  post(errand, line);
}

void Room::post(const Errand& errand, const storage::ChatLine& line) {
  require_present(errand.client());
  if (!services_.limits.try_chat(errand.client().chat, Clock::now())) throw too_fast();

  const int kept = services_.settings.max.chat_lines;
  services_.store.write(
      [room = stored_.id, line, kept](storage::Database& database) {
        storage::add_chat_line(database, room, line, kept);
      },
      [this, errand, line, kept] {
        chat_.add(line, kept);
        for (const Client* client : audience_.clients())
          client->send(chat_for({&line, 1}, client->player.id));
      },
      on_unstored(errand));
}

void Room::handle(const Errand& errand, const protocol::in::AskSeat& ask) {
  require_present(errand.client());
  const Asker latecomer = asker(errand);
  if (latecomer.seat) throw Refused{"seated", "You have a seat already."};
  if (ask.seat && !can_be_asked_for(*ask.seat)) throw seat_taken();

  if (ask.seat)
    audience_.seat_requests[latecomer.player] = *ask.seat;
  else
    audience_.seat_requests.erase(latecomer.player);
  audience_.send_room(description());
}

void Room::handle(const Errand& errand, const protocol::in::AnswerSeat& answer) {
  asker(errand).require_host();
  const auto request = audience_.seat_requests.find(answer.watcher);
  if (request == audience_.seat_requests.end())
    throw Refused{"not_asking", "They are no longer asking for a seat."};
  if (!answer.agree) {
    audience_.seat_requests.erase(request);
    audience_.send_room(description());
    return;
  }

  const Seat seat = request->second;
  if (!can_be_asked_for(seat)) throw seat_taken();
  const auto is_latecomer = [id = answer.watcher](const Client* client) {
    return client->player.id == id;
  };
  storage::Room changed = stored_;
  seating::give(changed, seat, (*std::ranges::find_if(audience_.clients(), is_latecomer))->player);

  with_log(errand, seat, [this, errand, changed, is_latecomer](const Log& log) {
    save(errand, changed, [this, is_latecomer, log] {
      audience_.send_room(description());
      for (const Client* client : audience_.clients())
        if (is_latecomer(client)) send_state(*client, log);
    });
  });
}

bool Room::can_be_asked_for(Seat seat) const {
  if (index(seat) >= stored_.seats.size()) return false;
  const storage::Seat& wanted = stored_.seats[index(seat)];
  const bool is_in_play = !match_ || (is_running() && match_->state().playing.has(seat));
  return is_in_play && (wanted.bot || wanted.is_free());
}

// A spectator may have been sent away while their message waited its turn.
void Room::require_present(const Client& client) const {
  if (!audience_.viewer(client) && client.room.get() != this) throw not_in_room();
}

void Room::handle(const Errand& errand, const protocol::in::Rematch& /*rematch*/) {
  const Asker player = asker(errand);
  player.require_seat();
  if (!player.require_game().outcome) throw Refused{"not_over", "Finish this game first."};
  if (stored_.rematch) {
    audience_.send_room(description(), errand.client());
    return;
  }

  services_.limits.count_new_room(errand.client().address);
  services_.store.write(
      [played = stored_, host = player.player](storage::Database& database) {
        storage::Room changed = played;
        changed.rematch = add_new_room(database, rematch_of(played, host));
        storage::update_room(database, changed);
        return changed;
      },
      [this, errand](const storage::Room& changed) {
        adopt(changed);
        carry_on();
      },
      on_unstored(errand));
}

}  // namespace hexhold::server
