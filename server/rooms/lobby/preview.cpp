#include "server/rooms/lobby/preview.hpp"

#include "server/rooms/match/match.hpp"

namespace hexhold::server {

protocol::Encoded<protocol::ViewTag> preview_of(const storage::Room& lobby) {
  return Match{lobby}.state_for(std::nullopt).view;
}

}  // namespace hexhold::server
