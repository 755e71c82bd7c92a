#include "bots/network/weights_file.hpp"

#include <cmath>
#include <set>
#include <sstream>
#include <stdexcept>

namespace hexhold::bots {
namespace {

constexpr float weight_unit = 0.001F;
constexpr const char* biases_name = "biases";
constexpr const char* output_name = "output";

/// Reads the rest of a line, after its name.
Network::Layer parse_row(std::istream& line, const std::string& name) {
  Network::Layer row{};
  for (float& weight : row) {
    int thousandths = 0;
    line >> thousandths;
    weight = weight_unit * static_cast<float>(thousandths);
  }
  if (std::string excess; !line || line >> excess)
    throw std::runtime_error("the weights of " + name + " must be " + std::to_string(row.size()) +
                             " whole numbers");
  return row;
}

std::string format_row(const std::string& name, const Network::Layer& row) {
  std::string line = name;
  for (const float weight : row) line += ' ' + std::to_string(std::lround(weight / weight_unit));
  return line + '\n';
}

std::size_t feature_index(std::span<const std::string> feature_names, const std::string& name) {
  const auto found = std::ranges::find(feature_names, name);
  if (found == feature_names.end())
    throw std::runtime_error("the weights name an unknown feature, " + name);
  return index(found - feature_names.begin());
}

}  // namespace

Network parse_weights(std::string_view text, std::span<const std::string> feature_names) {
  Network network;
  std::set<std::string> seen;
  std::istringstream lines{std::string{text}};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words{line};
    std::string name;
    if (!(words >> name)) continue;
    if (!seen.insert(name).second) throw std::runtime_error("the weights list " + name + " twice");

    if (name == biases_name)
      network.biases = parse_row(words, name);
    else if (name == output_name)
      network.output_weights = parse_row(words, name);
    else
      network.inputs.push_back({feature_index(feature_names, name), parse_row(words, name)});
  }
  for (const std::string name : {biases_name, output_name})
    if (!seen.contains(name)) throw std::runtime_error("the weights have no line for " + name);

  for (std::size_t feature = 0; feature < feature_names.size(); ++feature)
    if (!seen.contains(feature_names[feature])) network.inputs.push_back({.feature = feature});
  return network;
}

std::string format_weights(const Network& network, std::span<const std::string> feature_names) {
  std::string text;
  for (const Network::Input& input : network.inputs)
    text += format_row(feature_names[input.feature], input.weights);
  return text + format_row(biases_name, network.biases) +
         format_row(output_name, network.output_weights);
}

}  // namespace hexhold::bots
