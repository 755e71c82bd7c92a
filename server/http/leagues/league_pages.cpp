#include "server/http/leagues/league_pages.hpp"

#include <algorithm>
#include <climits>
#include <memory>
#include <utility>

#include "protocol/wire/api/leagues.hpp"
#include "server/http/leagues/league_access.hpp"
#include "server/http/parameters.hpp"
#include "server/leagues/league_csv.hpp"
#include "server/leagues/standings.hpp"
#include "server/rooms/room_message.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr int most_league_tables = 50;
constexpr int league_games_per_page = 10;

protocol::LeagueTable describe_league_table(const storage::OpenLeagueRoom& room,
                                            storage::PlayerId requester) {
  protocol::LeagueTable table{
      .code = room.code,
      .variant = room.variant,
      .name = room.name,
      .status = room.has_started ? protocol::RoomStatus::playing : protocol::RoomStatus::lobby,
      .waiting = from_bits(room.waiting),
      .spectators = room.spectators,
      .changed_at = room.changed_at};
  for (const storage::Seat& seat : room.seats) {
    if (seat.player == requester) table.seat = static_cast<Seat>(table.seats.size());
    table.seats.push_back({kind_of(seat), seat.name, from_word<protocol::Color>(seat.color)});
  }
  return table;
}

protocol::LeagueOverview read_league_overview(Database& database, const Membership& membership) {
  const storage::League& league = membership.league;
  protocol::LeagueOverview overview{.id = league.id,
                                    .name = league.name,
                                    .me = membership.player,
                                    .founder = league.founder,
                                    .revision = league.revision,
                                    .posts_to_discord = league.posts_to_discord};
  if (membership.is_founder()) overview.invitation = league.invitation;
  for (const storage::Player& member : storage::league_members(database, league.id))
    overview.members.push_back({member.id, member.name});
  for (const storage::Season& season : storage::seasons_of(database, league.id))
    overview.seasons.push_back({season.number, season.name, season.began_at});
  for (const auto& room : storage::open_league_rooms(database, league.id, most_league_tables))
    overview.tables.push_back(describe_league_table(room, membership.player));
  return overview;
}

/// The rows that a request for results is answered from.
struct LeagueSelection {
  std::vector<storage::Player> members;
  std::vector<storage::Season> seasons;
  std::vector<storage::LeagueGame> games;  ///< Of the chosen variant, in every season.
  std::optional<std::int64_t> season;

  LeagueStandings standings() const {
    if (!season) return league_standings(games, members);
    const auto [first, last] = std::ranges::equal_range(games, static_cast<int>(*season), {},
                                                        &storage::LeagueGame::season);
    // A past season lists only those who played in it.
    if (*season < std::ssize(seasons)) return league_standings({first, last});
    return league_standings({first, last}, members);
  }
};

LeagueSelection read_league_selection(Database& database, const ApiCall& call) {
  const HttpRequest& request = *call.request;
  const storage::LeagueId id = require_league_member(database, request, call.parts[0]).league.id;
  LeagueSelection selection{.members = storage::league_members(database, id),
                            .seasons = storage::seasons_of(database, id)};
  selection.season = find_number(request, "season", 1, std::ssize(selection.seasons));
  selection.games = storage::league_games(database, id);
  if (const auto variant = request.parameter("game"))
    std::erase_if(selection.games,
                  [&](const storage::LeagueGame& game) { return game.variant != *variant; });
  return selection;
}

/// Reads on the reader, and leaves the sums to a worker.
Continuation<HttpResponse> with_league_selection(const ApiCall& call,
                                                 HttpResponse (*answer)(const HttpRequest&,
                                                                        const LeagueSelection&)) {
  return OnReader{[call, answer](Database& database) {
    const auto selection = std::make_shared<LeagueSelection>(read_league_selection(database, call));
    return OnWorker{
        [request = call.request, answer, selection] { return answer(*request, *selection); }};
  }};
}

HttpResponse answer_league_results(const HttpRequest& request, const LeagueSelection& selection) {
  LeagueStandings standings = selection.standings();
  const auto count = static_cast<int>(standings.games.size());
  const int pages = std::max(1, (count + league_games_per_page - 1) / league_games_per_page);
  const auto wanted = static_cast<int>(find_number(request, "page", 1, INT_MAX).value_or(1));

  protocol::LeagueResults results{
      .rows = std::move(standings.rows),
      .rated_at = std::move(standings.rated_at),
      .champions = league_champions(selection.games, selection.seasons.back().number),
      .page = std::min(wanted, pages),
      .pages = pages};
  const int skipped = (results.page - 1) * league_games_per_page;
  const auto newest = standings.games.rbegin() + skipped;
  results.games.assign(newest, newest + std::min(league_games_per_page, count - skipped));
  return json_response(request, results);
}

HttpResponse answer_league_csv(const HttpRequest& request, const LeagueSelection& selection) {
  return as_file(text_response(request, "text/csv; charset=utf-8",
                               league_csv(selection.standings().games, selection.seasons)),
                 "hexhold-league.csv");
}

}  // namespace

Continuation<HttpResponse> get_leagues(const ApiCall& call) {
  return OnReader{[request = call.request](Database& database) {
    protocol::LeagueList list;
    for (const storage::League& league :
         storage::leagues_of(database, require_requester(database, *request).id)) {
      const auto tables = storage::open_league_rooms(database, league.id, most_league_tables);
      list.leagues.push_back(
          {.id = league.id,
           .name = league.name,
           .members = static_cast<int>(storage::league_members(database, league.id).size()),
           .open_tables = static_cast<int>(tables.size())});
    }
    return json_response(*request, list);
  }};
}

Continuation<HttpResponse> get_league(const ApiCall& call) {
  return OnReader{[call](Database& database) {
    const Membership membership = require_league_member(database, *call.request, call.parts[0]);
    return json_response(*call.request, read_league_overview(database, membership));
  }};
}

Continuation<HttpResponse> get_league_results(const ApiCall& call) {
  return with_league_selection(call, answer_league_results);
}

Continuation<HttpResponse> get_league_csv(const ApiCall& call) {
  return with_league_selection(call, answer_league_csv);
}

}  // namespace hexhold::server
