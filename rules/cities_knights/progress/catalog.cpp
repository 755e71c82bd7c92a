#include "rules/cities_knights/actions.hpp"

// The table of progress cards: each one's deck, its copies, its move and why it may be refused.
namespace hexhold::cities_knights {
namespace {

struct Entry {
  Card card{};
  Track track{};
  int count = 0;
  // A point card has none of these.
  const MoveType* move = nullptr;
  void (*list)(const State&, Seat, Moves&) = nullptr;
  Phrase needs;
};

template <class T>
constexpr Entry playable(Track track, int count, Phrase needs) {
  return {T::card, track, count, &Move::type_of<T>, &T::list, needs};
}

void list_road_building(const State& state, Seat seat, Moves& moves) {
  if (classic::rules(state).free_route_sites(state, seat).any())
    moves.emplace_back(classic::PlayRoadBuilding{});
}

constexpr auto entries = std::to_array<Entry>({
    playable<PlayAlchemist>(Track::science, 2, phrases.alchemist_needs),
    playable<PlayCrane>(Track::science, 2, phrases.crane_needs),
    playable<PlayEngineer>(Track::science, 1, phrases.engineer_needs),
    playable<PlayInventor>(Track::science, 2, phrases.inventor_needs),
    playable<PlayIrrigation>(Track::science, 2, phrases.irrigation_needs),
    playable<PlayMedicine>(Track::science, 2, phrases.medicine_needs),
    playable<PlayMining>(Track::science, 2, phrases.mining_needs),
    {Card::printer, Track::science, 1},
    {Card::road_building, Track::science, 2, &Move::type_of<classic::PlayRoadBuilding>,
     list_road_building, classic::phrases.no_free_road_site},
    playable<PlaySmith>(Track::science, 2, phrases.no_promotion),

    playable<PlayCommercialHarbor>(Track::trade, 2, phrases.opponent_needs_card),
    playable<PlayMasterMerchant>(Track::trade, 2, phrases.master_merchant_needs),
    playable<PlayMerchant>(Track::trade, 6, phrases.merchant_needs),
    playable<PlayMerchantFleet>(Track::trade, 2, classic::phrases.not_now),
    playable<PlayResourceMonopoly>(Track::trade, 4, phrases.opponent_needs_card),
    playable<PlayTradeMonopoly>(Track::trade, 2, phrases.opponent_needs_card),

    playable<PlayBishop>(Track::politics, 2, phrases.before_first_attack),
    {Card::constitution, Track::politics, 1},
    playable<PlayDeserter>(Track::politics, 2, phrases.deserter_needs),
    playable<PlayDiplomat>(Track::politics, 2, phrases.diplomat_needs),
    playable<PlayIntrigue>(Track::politics, 2, phrases.intrigue_needs),
    playable<PlaySaboteur>(Track::politics, 2, phrases.saboteur_needs),
    playable<PlaySpy>(Track::politics, 3, phrases.spy_needs),
    playable<PlayWarlord>(Track::politics, 2, phrases.no_inactive_knight),
    playable<PlayWedding>(Track::politics, 2, phrases.wedding_needs),
});

/// Road Building's own moments are those of the classic game, which allows it before the roll.
Moments moments_for(const Entry& entry) {
  return entry.card == Card::road_building ? acting : entry.move->when;
}

}  // namespace

Cards progress_cards() {
  Cards cards;
  for (const Entry& entry : entries) cards.add(entry.card, entry.count);
  return cards;
}

Track track_of(Card card) { return std::ranges::find(entries, card, &Entry::card)->track; }

Cards on_track(const Cards& cards, Track track) {
  Cards found;
  for (const Entry& entry : entries)
    if (entry.track == track) found.add(entry.card, cards[entry.card]);
  return found;
}

std::vector<Card> in_table_order(const Cards& cards) {
  std::vector<Card> ordered;
  for (const Entry& entry : entries)
    ordered.insert(ordered.end(), index(cards[entry.card]), entry.card);
  return ordered;
}

void list_progress_plays(const State& state, Seat seat, Moment moment, Moves& moves) {
  const Cards& hand = state[seat].cards;
  if (hand == Cards{}) return;
  for (const Entry& entry : entries)
    if (hand[entry.card] > 0 && moments_for(entry).has(moment)) entry.list(state, seat, moves);
}

std::optional<Refusal> progress_refusal(const State& state, Seat seat, const MoveType& type) {
  const auto* entry = std::ranges::find(entries, &type, &Entry::move);
  if (entry == entries.end()) return std::nullopt;
  if (state[seat].cards[entry->card] == 0) return classic::no_such_card;
  if (classic::awaits_roll(state)) return classic::roll_first;
  return Refusal{"no_effect", entry->needs};
}

}  // namespace hexhold::cities_knights
