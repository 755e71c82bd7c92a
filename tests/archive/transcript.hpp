#pragma once

// A transcript is all that passed between a server and the clients at one table, in order.

#include <string>
#include <vector>

#include "tests/review/support.hpp"

namespace hexhold::test {

/// One line of a transcript's file, such as `> 0 {"type":"start"}`.
struct TranscriptLine {
  enum class Kind : char {
    sent = '>',      ///< a frame from the client
    received = '<',  ///< a frame to the client
    request = '?',   ///< one of the game's review routes, such as `replay?as=0`
    response = '=',  ///< the body that answers the line before
  };

  Kind kind = Kind::sent;
  int client = 0;  ///< a seat, or the number of seats for the spectator
  std::string text;
};
using Transcript = std::vector<TranscriptLine>;

std::string write_transcript(const Transcript& transcript);
Transcript read_transcript(const std::string& text);

/// Transcripts leave out `room`, `clock` and `pong`, whose number depends on timing.
bool belongs_in_transcript(const std::string& frame);

/// A real server with one lobby, which has a person in each seat and one spectator. Everything that
/// the server would draw by lot or read from the clock is fixed, so equal moves give equal bytes.
class SeededTable {
 public:
  /// `seed` is 64 hex digits.
  SeededTable(const std::string& variant, std::size_t seats, const Json& options,
              const std::string& seed);

  const Server& server() const { return server_; }
  int clients() const { return static_cast<int>(table_.guests.size()); }
  Guest& operator[](int client) { return table_[client]; }

  /// The body of one of the finished game's review routes.
  std::string review(int client, const std::string& part);

  static constexpr const char* room_code = "CFHJKLMP";

 private:
  Server server_;
  Table table_;
};

}  // namespace hexhold::test
