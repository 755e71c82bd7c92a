#include "server/http/responses.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "protocol/record/gzip.hpp"
#include "protocol/wire/error.hpp"

namespace hexhold::server {

namespace {

Status status_for(std::string_view code) {
  if (code == "bad_request") return Status::bad_request;
  if (code == "unauthorized") return Status::unauthorized;
  if (code == "no_room" || code == "not_found") return Status::not_found;
  if (code == "rules_changed" || code == "conflict") return Status::conflict;
  if (code == "too_large") return Status::content_too_large;
  if (code == "rate_limited" || code == "server_full") return Status::too_many_requests;
  if (code == "server_fault") return Status::internal_error;
  if (code == "cancelled") return Status::unavailable;
  return Status::forbidden;
}

HttpResponse response_for(Try<HttpResponse> outcome) {
  try {
    return outcome.get();
  } catch (const RefusalError& refusal) {
    return refusal_response(refusal);
  } catch (const std::exception& fault) {
    spdlog::error("A request failed: {}", fault.what());
    return refusal_response({"server_fault", phrases.http_request_failed});
  }
}

}  // namespace

void run_route(Dispatcher& dispatcher, Continuation<HttpResponse> route, Respond respond) {
  dispatcher.run<HttpResponse>(std::move(route),
                               [respond = std::move(respond)](Try<HttpResponse> outcome) {
                                 respond(response_for(std::move(outcome)));
                               });
}

HttpResponse refusal_response(const RefusalError& refusal) {
  HttpResponse response = plain_response(status_for(refusal.code), refusal.text.english());
  response.headers.emplace_back(protocol::text_header, protocol::write_text_header(refusal.text));
  if (response.status == Status::unauthorized)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

HttpResponse no_such_page() { return plain_response(Status::not_found, "There is no such page."); }

HttpResponse redirect_to(const std::string& path) {
  HttpResponse response = plain_response(Status::found, "hexhold is at " + path);
  response.headers.emplace_back("Location", path);
  return response;
}

HttpResponse no_content() { return {.status = Status::no_content}; }

bool has_method(const HttpRequest& request, std::string_view method) {
  return request.method == method || (method == "GET" && request.method == "HEAD");
}

HttpResponse method_not_allowed(const std::vector<std::string_view>& served) {
  HttpResponse response =
      plain_response(Status::method_not_allowed,
                     fmt::format("Only {} is served here.", fmt::join(served, " or ")));
  std::vector<std::string_view> allowed = served;
  if (std::ranges::find(served, "GET") != served.end()) allowed.emplace_back("HEAD");
  response.headers.emplace_back("Allow", fmt::format("{}", fmt::join(allowed, ", ")));
  return response;
}

std::optional<HttpResponse> refuse_method(const HttpRequest& request, std::string_view served) {
  if (has_method(request, served)) return std::nullopt;
  return method_not_allowed({served});
}

HttpResponse text_response(const HttpRequest& request, std::string_view type, std::string text) {
  HttpResponse response{
      .headers = {{"Content-Type", std::string{type}}, {"Cache-Control", "no-store"}}};
  if (request.accepts_gzip()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    text = protocol::gzip(text);
  }
  response.body = std::move(text);
  return response;
}

HttpResponse json_response(const HttpRequest& request, std::string json) {
  return text_response(request, "application/json", std::move(json));
}

HttpResponse as_file(HttpResponse response, const std::string& name) {
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + '"');
  return response;
}

}  // namespace hexhold::server
