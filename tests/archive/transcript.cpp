#include "tests/archive/transcript.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace hexhold::test {
namespace {

std::vector<const char*> player_names(std::size_t seats) {
  std::vector<const char*> names{"Ann", "Bob", "Cy", "Dee", "Eve", "Zoë"};
  names.resize(seats);
  return names;
}

}  // namespace

std::string write_transcript(const Transcript& transcript) {
  std::ostringstream file;
  for (const auto& [kind, client, text] : transcript)
    file << static_cast<char>(kind) << ' ' << client << ' ' << text << '\n';
  return file.str();
}

Transcript read_transcript(const std::string& text) {
  Transcript transcript;
  std::istringstream file{text};
  TranscriptLine line;
  for (char kind = 0; std::getline(file >> kind >> line.client >> std::ws, line.text);) {
    line.kind = static_cast<TranscriptLine::Kind>(kind);
    transcript.push_back(line);
  }
  REQUIRE(file.eof());
  return transcript;
}

bool belongs_in_transcript(const std::string& frame) {
  return !frame.starts_with(R"({"type":"room")") && !frame.starts_with(R"({"type":"clock")") &&
         !frame.starts_with(R"({"type":"pong")");
}

SeededTable::SeededTable(const std::string& variant, std::size_t seats, const Json& options,
                         const std::string& seed)
    : table_{server_, player_names(seats), {}, options, variant} {
  // No message sets a seed, a code or a revision, so they are changed while the server is stopped.
  server_.kill();
  tamper(server_,
         "UPDATE rooms SET revision = 1, seed = x'" + seed + "', code = '" + room_code + "'");
  table_.code = room_code;
  table_.restart(server_);
  table_.guests.emplace_back(server_, "Spectator").join(room_code);
}

std::string SeededTable::review(int client, const std::string& part) {
  tamper(server_, "UPDATE games SET started_at = 1700000000, finished_at = 1700003600");
  const Page page = Reviewer{server_, table_[client].token}.page(route(room_code, part));
  REQUIRE_MESSAGE(page.status == 200, part, ": ", page.body);
  return page.body;
}

}  // namespace hexhold::test
