#include "server/http/leagues/league_changes.hpp"

#include <functional>
#include <utility>

#include "protocol/wire/api/leagues.hpp"
#include "protocol/wire/phrases/league_phrases.hpp"
#include "server/http/leagues/league_access.hpp"
#include "server/http/parameters.hpp"
#include "server/identity/secrets.hpp"
#include "server/identity/text_line.hpp"
#include "storage/tables/leagues/league_games.hpp"

namespace hexhold::server {

using protocol::league_phrases;
using storage::Database;
using storage::League;
using storage::RoomCodes;

namespace {

constexpr int max_league_name_characters = 40;
constexpr int max_leagues_of_player = 20;
constexpr int max_leagues_on_server = 10'000;
constexpr int max_league_members = 50;
constexpr int max_league_seasons = 200;

std::string read_league_name(std::string_view typed) {
  return read_text_line(typed, {.max_characters = max_league_name_characters,
                                .code = "bad_request",
                                .invalid = league_phrases.name_invalid,
                                .empty = league_phrases.name_empty,
                                .too_long = league_phrases.name_too_long,
                                .has_controls = league_phrases.name_invalid});
}

std::string requested_league_name(const ApiCall& call) {
  return read_league_name(read_body<protocol::NameRequest>(*call.request).name);
}

void require_below_league_limit(Database& database, storage::PlayerId player) {
  if (std::ssize(storage::leagues_of(database, player)) >= max_leagues_of_player)
    throw RefusalError{"conflict", {league_phrases.too_many_leagues, max_leagues_of_player}};
}

storage::PlayerId require_named_member(Database& database, const League& league,
                                       std::string_view id) {
  const storage::PlayerId player = id_in_path(id);
  if (!storage::find_league(database, league.id, player))
    throw RefusalError{"not_found", league_phrases.no_such_member};
  return player;
}

storage::Room require_hosted_lobby(Database& database, const ApiCall& call) {
  const storage::PlayerId player = require_requester(database, *call.request).id;
  storage::Room room = require_room(database, call.code);
  if (room.host != player) throw RefusalError{"not_host", league_phrases.host_only};
  if (storage::has_game_started(database, room.id))
    throw RefusalError{"conflict", league_phrases.has_started};
  return room;
}

/// Runs `change` on the writer, and then reloads the rooms whose codes it returns.
Continuation<HttpResponse> change_leagues(const ApiCall& call,
                                          std::function<RoomCodes(Database&)> change) {
  return write_or_refuse([&rooms = call.rooms, change = std::move(change)](Database& database) {
    return OnLoop{[&rooms, changed = change(database)] {
      rooms.refresh({.changed = changed});
      return no_content();
    }};
  });
}

Continuation<HttpResponse> change_as_founder(const ApiCall& call,
                                             std::function<RoomCodes(Database&, League)> change) {
  return change_leagues(call, [call, change = std::move(change)](Database& database) {
    return change(database, require_league_founder(database, *call.request, call.parts[0]));
  });
}

RefusalError bad_league_invitation() { return {"not_found", league_phrases.bad_invitation}; }

/// Goes on with the league that the request's invitation is to. A wrong invitation counts against
/// the address as a wrong room code does.
Continuation<HttpResponse> with_invited_league(
    const ApiCall& call, std::function<Continuation<HttpResponse>(Database&, const League&)> next) {
  const std::string invitation = read_body<protocol::JoinRequest>(*call.request).invitation;
  const std::string guess = hex(hash_token(invitation));
  if (!call.services.limits.may_try_code(call.request->peer.address, guess))
    throw too_many_wrong_codes();

  return OnReader{[=, next = std::move(next)](Database& database) -> Continuation<HttpResponse> {
    if (const auto league = storage::find_invited_league(database, invitation))
      return next(database, *league);
    return OnLoop{[call, guess] {
      call.services.limits.count_wrong_code(call.request->peer.address, guess);
      return refusal_response(bad_league_invitation());
    }};
  }};
}

protocol::LeagueTag join_league(Database& database, const std::string& invitation,
                                storage::PlayerId player) {
  // The link may have been replaced since the reader found it.
  const auto league = storage::find_invited_league(database, invitation);
  if (!league) throw bad_league_invitation();
  if (!storage::find_league(database, league->id, player)) {
    require_below_league_limit(database, player);
    if (std::ssize(storage::league_members(database, league->id)) >= max_league_members)
      throw RefusalError{"conflict", {league_phrases.too_many_members, max_league_members}};
    storage::add_league_member(database, league->id, player);
  }
  return {league->id, league->name};
}

}  // namespace

Continuation<HttpResponse> post_league(const ApiCall& call) {
  return write_or_refuse([call, name = requested_league_name(call)](Database& database) {
    const storage::PlayerId founder = require_requester(database, *call.request).id;
    require_below_league_limit(database, founder);
    if (storage::count_leagues(database) >= max_leagues_on_server)
      throw RefusalError{"server_full", league_phrases.server_full};
    const storage::LeagueId id = storage::add_league(database, name, founder, new_link_secret());
    return json_response(*call.request, protocol::LeagueTag{id, name});
  });
}

Continuation<HttpResponse> read_league_invitation(const ApiCall& call) {
  return with_invited_league(call, [call](Database& database, const League& league) {
    const std::optional<storage::Player> requester = find_requester(database, *call.request);
    protocol::LeaguePreview preview{.name = league.name};
    for (const storage::Player& member : storage::league_members(database, league.id)) {
      ++preview.members;
      if (member.id == league.founder) preview.founder = member.name;
      if (requester && member.id == requester->id) preview.id = league.id;
    }
    return json_response(*call.request, preview);
  });
}

Continuation<HttpResponse> accept_league_invitation(const ApiCall& call) {
  return with_invited_league(call, [call](Database& /*reader*/, const League& league) {
    return write_or_refuse([call, invitation = league.invitation](Database& database) {
      const storage::PlayerId player = require_requester(database, *call.request).id;
      return json_response(*call.request, join_league(database, invitation, player));
    });
  });
}

Continuation<HttpResponse> delete_league_member(const ApiCall& call) {
  return change_leagues(call, [call](Database& database) {
    const Membership own = require_league_member(database, *call.request, call.parts[0]);
    if (id_in_path(call.parts[1]) == own.player)
      return storage::remove_league_member(database, own.league.id, own.player);

    League league = require_league_founder(database, *call.request, call.parts[0]);
    const storage::PlayerId removed = require_named_member(database, league, call.parts[1]);
    // A ban would not do: anyone can come back as a new player.
    league.invitation = new_link_secret();
    storage::update_league(database, league);
    return storage::remove_league_member(database, league.id, removed);
  });
}

Continuation<HttpResponse> delete_league(const ApiCall& call) {
  return change_as_founder(call, [](Database& database, const League& league) {
    return storage::delete_league(database, league.id);
  });
}

Continuation<HttpResponse> put_league_name(const ApiCall& call) {
  return change_as_founder(call,
                           [name = requested_league_name(call)](Database& database, League league) {
                             league.name = name;
                             storage::update_league(database, league);
                             return storage::league_room_codes(database, league.id);
                           });
}

Continuation<HttpResponse> replace_league_invitation(const ApiCall& call) {
  return change_as_founder(call, [](Database& database, League league) {
    league.invitation = new_link_secret();
    storage::update_league(database, league);
    return RoomCodes{};
  });
}

Continuation<HttpResponse> put_league_founder(const ApiCall& call) {
  return change_as_founder(call, [heir = call.parts[1]](Database& database, League league) {
    league.founder = require_named_member(database, league, heir);
    storage::update_league(database, league);
    return RoomCodes{};
  });
}

Continuation<HttpResponse> post_league_season(const ApiCall& call) {
  auto season = read_body<protocol::NewSeason>(*call.request);
  season.name = read_league_name(season.name);
  return change_as_founder(call, [season](Database& database, const League& league) {
    const storage::Season current = storage::seasons_of(database, league.id).back();
    if (season.number == current.number && season.name == current.name) return RoomCodes{};
    if (season.number != current.number + 1)
      throw RefusalError{"conflict", league_phrases.season_has_begun};
    if (season.number > max_league_seasons)
      throw RefusalError{"conflict", {league_phrases.too_many_seasons, max_league_seasons}};
    storage::put_season(database, league.id, season.number, season.name);
    return RoomCodes{};
  });
}

Continuation<HttpResponse> put_season_name(const ApiCall& call) {
  const std::int64_t number = id_in_path(call.parts[1]);
  const std::string name = requested_league_name(call);
  return change_as_founder(call, [number, name](Database& database, const League& league) {
    if (number < 1 || number > std::ssize(storage::seasons_of(database, league.id)))
      throw RefusalError{"not_found", league_phrases.no_such_season};
    storage::put_season(database, league.id, static_cast<int>(number), name);
    return RoomCodes{};
  });
}

Continuation<HttpResponse> set_game_struck(const ApiCall& call) {
  return change_as_founder(call, [call](Database& database, const League& league) {
    const bool struck = call.request->method == "PUT";
    if (!storage::strike_league_game(database, league.id, call.parts[1], struck))
      throw RefusalError{"not_found", league_phrases.no_such_game};
    return RoomCodes{};
  });
}

Continuation<HttpResponse> put_room_league(const ApiCall& call) {
  return change_leagues(call, [call](Database& database) {
    const League league = require_league_member(database, *call.request, call.parts[0]).league;
    const storage::Room lobby = require_hosted_lobby(database, call);
    if (lobby.branch) throw RefusalError{"conflict", league_phrases.is_branch};
    if (!storage::add_league_room(database, league.id, lobby.id))
      throw RefusalError{"conflict", {league_phrases.too_many_games, storage::max_league_games}};
    return RoomCodes{lobby.code};
  });
}

Continuation<HttpResponse> delete_room_league(const ApiCall& call) {
  return change_leagues(call, [call](Database& database) {
    storage::remove_league_room(database, require_hosted_lobby(database, call).id);
    return RoomCodes{call.code};
  });
}

}  // namespace hexhold::server
