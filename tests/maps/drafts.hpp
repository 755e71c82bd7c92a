#pragma once

// Maps as the editor sends them, and the requests that it makes.

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "rules/core/board/island.hpp"
#include "tests/server/support/program.hpp"
#include "tests/server/support/wire.hpp"

namespace hexhold::test {

/// Rows of land from the hex 0,0 on, all dealt from one automatic pool.
inline nlohmann::json land_draft(int columns, int rows) {
  nlohmann::json draft{{"format", "hexhold-map"}, {"version", 1}, {"points", 10}};
  draft["hexes"] = nlohmann::json::array();
  for (int i = 0; i < columns * rows; ++i)
    draft["hexes"].push_back({{"at", name_of(Axial{i % columns, i / columns})}, {"pool", 0}});
  draft["pools"].push_back({{"automatic", true}});
  draft["fog"]["automatic"] = true;
  draft["automatic_harbors"] = true;
  return draft;
}

/// Land in the columns 0 to 4 of four rows, and sea in column 5.
inline nlohmann::json sea_draft() {
  nlohmann::json draft = land_draft(5, 4);
  for (int row = 0; row < 4; ++row)
    draft["hexes"].push_back({{"at", name_of(Axial{5, row})}, {"terrain", "sea"}});
  return draft;
}

inline Page post_to_checks(const Server& server, const std::string& file, int seed = 1) {
  return fetch(server.port(), "/api/map-checks?seed=" + std::to_string(seed), {}, "POST", file);
}

inline nlohmann::json report_of(const Server& server, const nlohmann::json& draft, int seed = 1) {
  const Page page = post_to_checks(server, draft.dump(), seed);
  REQUIRE_MESSAGE(page.status == 200, page.body);
  return nlohmann::json::parse(page.body);
}

}  // namespace hexhold::test
