#include "server/http/assets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "server/http/responses.hpp"

namespace hexhold::server {

namespace {

constexpr auto media_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".map", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
    {".webp", "image/webp"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
});

std::string_view media_type(std::string_view path) {
  for (const auto& [ending, type] : media_types)
    if (path.ends_with(ending)) return type;
  return "application/octet-stream";
}

// The bundler puts a hash of the content in the name of everything under /assets/.
std::string_view cache_policy(std::string_view path) {
  return path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
}

}  // namespace

HttpResponse serve_asset(std::span<const Asset> assets, const HttpRequest& request) {
  const bool is_root = request.path == "/";
  if (is_root && assets.empty())
    return plain_response(Status::ok,
                          "This hexhold was built without its web client. Build it with `make`.");

  const std::string_view path = is_root ? "/index.html" : std::string_view{request.path};
  const auto asset = std::ranges::find(assets, path, &Asset::path);
  if (asset == assets.end()) return no_such_page();

  // The ETag is weak, because the plain and the compressed bytes share it.
  const std::string tag = fmt::format("W/\"{}\"", asset->hash);
  HttpResponse response;
  response.headers = {{"Content-Type", std::string{media_type(path)}},
                      {"Cache-Control", std::string{cache_policy(path)}},
                      {"ETag", tag},
                      {"Vary", "Accept-Encoding"}};

  if (request.header("If-None-Match").find(asset->hash) != std::string_view::npos) {
    response.status = Status::not_modified;
  } else if (!asset->gzipped.empty() && request.accepts_gzip()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = asset->gzipped;
  } else {
    response.body = asset->bytes;
  }
  return response;
}

}  // namespace hexhold::server
