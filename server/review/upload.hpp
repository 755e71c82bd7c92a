#pragma once

#include <stop_token>
#include <string_view>

#include "server/settings.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

struct UploadedGame {
  storage::Room room;  ///< With no code yet.
  storage::Upload upload;
};

/// A record's name as one clean line. A seat whose name shows nothing is called by its number.
std::string uploaded_name(std::string_view recorded, std::size_t seat);

/// Plays an uploaded record through, to make the views and events that a live game would store.
/// Throws RefusalError, which counts moves from 1, as the review does.
UploadedGame prepare_upload(std::string_view file, const Maximums& max,
                            const std::stop_token& stop);

}  // namespace hexhold::server
