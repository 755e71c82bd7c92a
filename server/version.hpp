#pragma once

#include <string>

namespace hexhold::server {

std::string version();

}  // namespace hexhold::server
