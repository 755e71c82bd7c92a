#include "protocol/wire/schema.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

TEST_CASE("the schema that the client is generated from matches the structs") {
  std::ostringstream committed;
  committed << std::ifstream{HEXHOLD_SOURCE_DIR "/protocol/schema.json"}.rdbuf();
  const bool fresh = committed.str() == hexhold::protocol::schema();
  CHECK_MESSAGE(fresh, "run `make generate`");
}
