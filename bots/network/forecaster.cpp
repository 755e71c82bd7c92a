#include "bots/network/forecaster.hpp"

#include <cmath>

#include "bots/network/weights_file.hpp"

namespace hexhold::bots {

double Forecaster::value(const State& state, const Networks& networks) const {
  if (state.outcome) return full_value * result(state);
  double logit = 0;
  for (const auto& [kind, features] : describe(state))
    logit += networks[kind].logit(networks[kind].activations(features));
  return full_value / (1 + std::exp(-logit));
}

Forecaster::Networks Forecaster::parse(std::string_view text) const {
  Networks networks;
  for (const std::vector<std::string>& names : feature_names()) {
    const std::size_t end = std::min(text.find("\n\n"), text.size());
    networks.push_back(parse_weights(text.substr(0, end), names));
    text.remove_prefix(std::min(end + 2, text.size()));
  }
  return networks;
}

std::string Forecaster::format(const Networks& networks) const {
  std::string text;
  const auto names = feature_names();
  for (std::size_t kind = 0; kind < names.size(); ++kind)
    text += (kind > 0 ? "\n" : "") + format_weights(networks[kind], names[kind]);
  return text;
}

}  // namespace hexhold::bots
