#pragma once

#include <string_view>

#include "storage/tables/archive.hpp"

namespace hexhold::server {

struct UploadedGame {
  storage::Room room;  ///< With no code yet.
  storage::Upload upload;
};

/// Plays an uploaded record through, to make the views and events that a live game would store.
/// Throws `BadInput` or `IllegalGame`.
UploadedGame prepare_upload(std::string_view file, storage::PlayerId uploader, int max_moves);

}  // namespace hexhold::server
