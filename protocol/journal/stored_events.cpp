#include "protocol/journal/stored_events.hpp"

#include <nlohmann/json.hpp>

#include "protocol/journal/older_games.hpp"

namespace hexhold::protocol {
namespace {

/// The array that a client is sent, as Transition writes it for a live move.
Json transfer_as_sent(const Json& transfer, bool face_up) {
  const Json& goods = transfer.at("goods");
  int count = 0;
  for (const Json& amount : goods) count += amount.get<int>();
  return Json::array({transfer.value("from", Json{}), transfer.value("to", Json{}),
                      face_up ? goods : Json(count), transfer.at("cause")});
}

template <class Predicate>
SeenEvents filter_events(const Json& entries, Predicate is_open) {
  Json events = Json::array();
  Json transfers = Json::array();
  for (const Json& entry : entries) {
    const bool open = is_open(entry);
    if (const auto event = entry.find(open ? "event" : "cover"); event != entry.end())
      events.push_back(*event);
    for (const Json& transfer : entry.at("transfers"))
      transfers.push_back(transfer_as_sent(transfer, open));
  }

  SeenEvents seen{.events{events.dump()}};
  if (!transfers.empty()) seen.transfers = Encoded<TransfersTag>{transfers.dump()};
  return seen;
}

}  // namespace

StoredEvents::StoredEvents(std::string_view text, const StoredView* before)
    : entries_(std::make_unique<Json>(parse(text))) {
  for (Json& entry : *entries_)
    if (!entry.contains("transfers"))
      entry["transfers"] = transfers_of_older_event(entry.at("event"),
                                                    before != nullptr ? &before->json() : nullptr);
}

StoredEvents::~StoredEvents() = default;

SeenEvents StoredEvents::seen_by(Viewer viewer) const {
  return filter_events(*entries_, [&](const Json& entry) {
    const auto only = Reader{{}}.read<std::optional<Seats>>(entry.value("only", Json{}), "only");
    return Audience{only}.includes(viewer);
  });
}

SeenEvents StoredEvents::with_secrets() const {
  return filter_events(*entries_, [](const Json& /*entry*/) { return true; });
}

}  // namespace hexhold::protocol
