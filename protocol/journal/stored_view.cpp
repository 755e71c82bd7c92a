#include "protocol/journal/stored_view.hpp"

#include <nlohmann/json.hpp>

#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

std::string path_of_hand(Seat seat) { return "/hands/" + std::to_string(index(seat)); }

}  // namespace

void apply_patch(Json& value, const Json& patch) {
  for (const auto& [path, part] : patch.items()) {
    const Json::json_pointer pointer{path};
    if (Json& parent = value.at(pointer.parent_pointer()); part.is_null() && parent.is_object())
      parent.erase(pointer.back());
    else
      value[pointer] = part;
  }
}

StoredView::StoredView(std::string_view first_view)
    : view_(std::make_unique<Json>(parse(first_view))) {}

StoredView::~StoredView() = default;

Seats StoredView::hidden_from(Viewer viewer) const {
  const Json& hands = view_->at("hands");
  Seats hidden;
  for (const Seat seat : Seats::first(hands.size())) {
    const Json* only = find_member(hands[index(seat)], "seen_by", input_phrases.a_hand);
    if (only != nullptr && !Audience{Reader{{}}.read<Seats>(*only, "seen_by")}.includes(viewer))
      hidden.add(seat);
  }
  return hidden;
}

std::string StoredView::seen_by(Viewer viewer) const {
  Json seen = *view_;
  for (const Seat seat : hidden_from(viewer)) seen["hands"][index(seat)] = nullptr;
  return seen.dump();
}

void StoredView::advance(std::string_view patch) { apply_patch(*view_, parse(patch)); }

std::string StoredView::advance_for(std::string_view patch, Viewer viewer) {
  Json changes = parse(patch);
  const Seats was_hidden = hidden_from(viewer);
  apply_patch(*view_, changes);
  const Seats hidden = hidden_from(viewer);

  for (const Seat seat : was_hidden | hidden) {
    const std::string hand = path_of_hand(seat);
    std::erase_if(changes.get_ref<Json::object_t&>(),
                  [&](const auto& change) { return change.first.starts_with(hand); });
    if (was_hidden.has(seat) != hidden.has(seat))
      changes[hand] = hidden.has(seat) ? Json{} : view_->at("hands").at(index(seat));
  }
  return changes.dump();
}

}  // namespace hexhold::protocol
