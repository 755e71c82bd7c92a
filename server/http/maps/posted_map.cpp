#include "server/http/maps/posted_map.hpp"

#include <charconv>

#include "protocol/maps/map_file_phrases.hpp"
#include "server/http/api/route.hpp"
#include "server/identity/name.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {
namespace {

/// As many as fit, which may be none.
std::string first_words(std::string_view line, int max_characters) {
  std::string_view words;
  for (std::size_t end = line.find(' ');
       count_characters(line.substr(0, end)) <= max_characters && end != std::string_view::npos;
       end = line.find(' ', end + 1))
    words = line.substr(0, end);
  return std::string{words};
}

}  // namespace

bool carries_map(const HttpRequest& request) {
  return (request.method == "POST" || request.method == "PUT") &&
         (request.path.starts_with("/api/map-") || request.path.starts_with("/api/own-maps"));
}

std::size_t allow_map_body(const HttpRequest& request, const Maximums& max) {
  const std::string_view length = request.header("Content-Length");
  std::size_t bytes = 0;
  std::from_chars(length.data(), length.data() + length.size(), bytes);
  if (bytes > max.map.bytes)
    throw RefusalError{"too_large", {protocol::map_file_phrases.too_large, max.map.bytes}};
  return max.map.bytes;
}

protocol::MapLimits map_limits(const Maximums& max) {
  return {.hexes = static_cast<int>(max.map.hexes),
          .bytes = static_cast<int>(max.map.bytes),
          .name_length = max.name_length,
          .maps = max.maps};
}

void clean_map_name(protocol::MapDraft& draft, const Maximums& max) {
  std::optional<std::string>& name = draft.file.name;
  if (!name) return;
  if (draft.is_imported) name = clean_line(*name);
  if (draft.is_imported && count_characters(*name) > max.name_length) {
    name = first_words(*name, max.name_length);
    draft.left_out.emplace_back(
        protocol::map_file_phrases.left_out,
        protocol::Text{protocol::map_file_phrases.end_of_title, max.name_length});
  }
  name = read_optional_name(*name, max.name_length, "bad_request");
}

protocol::MapDraft read_posted_draft(const HttpRequest& request, const Maximums& max) {
  return or_bad_request([&] { return protocol::read_map_draft(request.body, max.map); });
}

protocol::LoadedMap read_posted_map(const HttpRequest& request, const Maximums& max) {
  protocol::LoadedMap loaded =
      or_bad_request([&] { return protocol::read_map_file(request.body, max.map); });
  clean_map_name(loaded, max);
  return loaded;
}

}  // namespace hexhold::server
