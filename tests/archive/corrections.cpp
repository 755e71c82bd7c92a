#include "tests/archive/corrections.hpp"

#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

namespace hexhold::test {

std::string with_uranium_corrected(const std::string& statistics) {
  auto corrected = nlohmann::ordered_json::parse(statistics);
  auto transfer = corrected.at("transfers").rbegin();
  const auto first_transfer = corrected.at("transfers").rend();
  for (auto roll = corrected.at("rolls").rbegin(); roll != corrected.at("rolls").rend(); ++roll) {
    const auto& dice = roll->at("dice");
    const bool is_seven = dice.at("first").get<int>() + dice.at("second").get<int>() == 7;
    for (; transfer != first_transfer && transfer->at("move") >= roll->at("move"); ++transfer)
      if (is_seven && transfer->at("channel") == "production") transfer->at("channel") = "other";
    if (is_seven)
      for (auto& yield : roll->at("yields")) yield.at("produced") = 0;
  }
  return corrected.dump();
}

std::string with_uranium_hidden(const std::string& csv) {
  constexpr std::size_t produced = 4;
  constexpr std::size_t gained_production = 7;
  constexpr std::size_t gained_other = 13;

  std::istringstream lines{csv};
  std::string hidden;
  std::getline(lines, hidden);
  for (std::string line; std::getline(lines, line);) {
    std::vector<std::string> cells;
    std::istringstream row{line};
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
    cells.at(gained_other) =
        std::to_string(std::stoi(cells.at(gained_production)) + std::stoi(cells.at(gained_other)));
    cells.at(produced) = cells.at(gained_production) = "";
    hidden += '\n' + boost::join(cells, ",");
  }
  return hidden;
}

}  // namespace hexhold::test
