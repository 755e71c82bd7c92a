#pragma once

#include <string_view>

#include "storage/tables/archive.hpp"

namespace hexhold::server {

struct UploadedGame {
  storage::Room room;  ///< With no code yet.
  storage::Upload upload;
};

/// Plays a record's file through, to make all that review reads of a game. Throws `BadInput` or
/// `Impossible`.
UploadedGame prepare_upload(std::string_view file, storage::PlayerId uploader, int most_moves);

}  // namespace hexhold::server
