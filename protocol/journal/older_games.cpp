#include "protocol/journal/older_games.hpp"

#include <nlohmann/json.hpp>

namespace hexhold::protocol {
namespace {

/// Works out the transfers of one event.
class EventDecoder {
 public:
  EventDecoder(const Json& event, const Json* view_before)
      : event_(&event), view_before_(view_before) {}

  Json decode() && {
    const auto type = field("type").get<std::string>();
    decode_classic(type);
    decode_variant(type);
    return std::move(transfers_);
  }

 private:
  void decode_classic(std::string_view type) {
    if (type == "produced") {
      for (std::size_t each = 0; each < field("gains").size(); ++each)
        add(bank(), each, field("gains")[each], "yield");
    } else if (type == "paid") {
      add(seat(), bank(), field("cards"), "payment");
    } else if (type == "took") {
      add(bank(), seat(), field("cards"), "grant");
    } else if (type == "discarded") {
      add(seat(), bank(), field("cards"), "discard");
    } else if (type == "bank_traded" || type == "traded") {
      add_both_ways(event_->value("with", bank()), field("give"), field("get"), "trade");
    } else if (type == "stole") {
      add(field("victim"), seat(), goods(field("resource")), "theft");
    } else if (type == "monopolised") {
      for (std::size_t each = 0; each < field("taken").size(); ++each)
        add(each, seat(), goods(field("resource"), field("taken")[each]), "theft");
    } else if ((type == "resigned" || type == "wiped_out") && view_before_ != nullptr) {
      const Json& hand = view_before_->at("hands").at(seat().get<std::size_t>());
      add(seat(), bank(), hand.at("resources"), "forfeit");
    }
  }

  void decode_variant(std::string_view type) {
    if (type == "damage_card_paid") {
      add(seat(), bank(), goods(field("resource")), "other");
    } else if (type == "card_given") {
      add(seat(), field("to"), goods(field("resource")), "other");
    } else if (type == "green_folk_gave") {
      add(bank(), seat(), goods(field("resource")), "other");
    } else if (type == "relief_taken" || (type == "persuasion_tried" && field("swapped") == true)) {
      add_both_ways(event_->value("opponent", bank()), goods(field("give")), goods(field("get")),
                    "other");
    } else if (type == "missile_bought") {
      add(bank(), seat(), goods("missile"), "other");
    } else if (type == "missiles_scrapped") {
      add(seat(), bank(), goods("missile", field("count")), "discard");
    } else if (type == "missile_launched" && field("kind") == "nuclear") {
      add(seat(), bank(), goods("missile"), "payment");
    } else if (type == "missile_stolen") {
      add(field("victim"), seat(), goods("missile"), "theft");
      add(seat(), bank(), goods("missile"), "payment");
    }
  }

  const Json& field(const char* name) const { return event_->at(name); }
  const Json& seat() const { return field("seat"); }
  static Json bank() { return nullptr; }
  static Json goods(const std::string& good, int count = 1) {
    return count == 0 ? Json::object() : Json::object({{good, count}});
  }

  void add(const Json& from, const Json& to, const Json& moved, const char* cause) {
    if (moved.empty()) return;
    Json transfer{{"goods", moved}, {"cause", cause}};
    if (!from.is_null()) transfer["from"] = from;
    if (!to.is_null()) transfer["to"] = to;
    transfers_.push_back(std::move(transfer));
  }

  void add_both_ways(const Json& other, const Json& give, const Json& get, const char* cause) {
    add(seat(), other, give, cause);
    add(other, seat(), get, cause);
  }

  const Json* event_;
  const Json* view_before_;
  Json transfers_ = Json::array();
};

}  // namespace

Json transfers_of_older_event(const Json& event, const Json* view_before) {
  return EventDecoder{event, view_before}.decode();
}

const Json& yields_of_older_view() {
  static const Json yields = Json::parse(R"([
    {"terrain": "forest", "settlement": {"lumber": 1}, "city": {"lumber": 2}},
    {"terrain": "hills", "settlement": {"brick": 1}, "city": {"brick": 2}},
    {"terrain": "pasture", "settlement": {"wool": 1}, "city": {"wool": 2}},
    {"terrain": "fields", "settlement": {"grain": 1}, "city": {"grain": 2}},
    {"terrain": "mountains", "settlement": {"ore": 1}, "city": {"ore": 2}}])");
  return yields;
}

}  // namespace hexhold::protocol
