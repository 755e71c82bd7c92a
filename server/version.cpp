#include "server/version.hpp"

namespace hexhold::server {

std::string version() { return HEXHOLD_VERSION; }

}  // namespace hexhold::server
