#pragma once

// What a route under /api/ is, and the steps that routes share.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/json/reader.hpp"
#include "server/http/responses.hpp"
#include "server/rooms/registry.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// A request that has matched a route. Later steps may keep a copy.
struct ApiCall {
  Services& services;
  RoomRegistry& rooms;
  SharedRequest request;
  std::string code;                ///< The room's, if the pattern has `CODE`.
  std::vector<std::string> parts;  ///< What stood in the place of each `*`.
};

struct ApiRoute {
  enum class Access : std::uint8_t { with_password, without_password };

  std::string_view method;
  /// A path in which `*` stands for any one segment, and `CODE` for a room's code. Wrong codes
  /// count against the address that tried them.
  std::string_view pattern;
  std::function<Continuation<HttpResponse>(const ApiCall&)> serve;
  Access access = Access::with_password;
};

using ApiRoutes = std::vector<ApiRoute>;

/// The player whose token is in the request's `Authorization` header, if any.
std::optional<storage::Player> find_requester(storage::Database& database,
                                              const HttpRequest& request);
storage::Player require_requester(storage::Database& database, const HttpRequest& request);

storage::Room require_room(storage::Database& database, const std::string& code);

/// Runs `read`, which reads the client's input, and turns its BadInput into a 400. Any other
/// BadInput comes from stored data, and is the server's fault.
template <class Read>
auto or_bad_request(Read read) {
  try {
    return read();
  } catch (const protocol::BadInput& bad_input) {
    throw RefusalError{"bad_request", bad_input.text()};
  }
}

void read_body_into(const Shape& shape, const HttpRequest& request, void* value);

/// Reads a JSON body as one of the protocol's structs, or throws RefusalError.
template <Described Body>
Body read_body(const HttpRequest& request) {
  Body body;
  read_body_into(shape_of<Body>, request, &body);
  return body;
}

/// Runs `work(Database&)` on the writer. It may throw RefusalError, but only before it writes.
template <class Work>
Continuation<HttpResponse> write_or_refuse(Work work) {
  return OnWriter{
      [work = std::move(work)](storage::Database& writer) -> Continuation<HttpResponse> {
        try {
          return work(writer);
        } catch (const RefusalError& refusal) {
          return refusal_response(refusal);
        }
      }};
}

}  // namespace hexhold::server
