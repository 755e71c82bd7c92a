#include "rules/classic/actions.hpp"

// A target that nobody could reach.
namespace hexhold::classic {

std::optional<int> Classic::most_points(const Setup& /*setup*/) const { return std::nullopt; }

std::optional<BoardFault> Classic::table_refusal(const Setup& /*setup*/) const {
  return std::nullopt;
}

}  // namespace hexhold::classic
