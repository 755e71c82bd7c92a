#include "server/review/coach/wording.hpp"

#include <cmath>

#include "protocol/wire/phrases/coach_phrases.hpp"

namespace hexhold::server {

namespace {

protocol::Text sentence_of(const bots::Reason& reason) {
  const protocol::CoachPhrases& says = protocol::coach_phrases;
  const std::array resource_names{says.lumber, says.brick, says.wool, says.grain, says.ore};
  const auto counted = [&](Phrase one, Phrase several) {
    return reason.amount == 1 ? protocol::Text{one} : protocol::Text{several, reason.amount};
  };
  using enum bots::Reason::Kind;
  switch (reason.kind) {
    case wins: return says.wins;
    case may_win: return says.may_win;
    case may_lose: return says.may_lose;
    case helps_leader: return says.helps_leader;
    case longest_road: return says.longest_road;
    case largest_army: return says.largest_army;
    case rival_scores: return says.rival_scores;
    case robs_leader: return says.robs_leader;
    case harbor: return says.harbor;
    case may_score: return says.may_score;
    case blocks: return says.blocks;
    case site: return says.site;
    case knight: return says.knight;
    case card: return says.card;
    case better_card: return says.better_card;
    case advantage: return reason.advantage->sentence;
    case hand: return says.hand;
    case road: return says.road;
    case over_limit: return {says.over_limit, reason.amount};
    case income: return {says.income, reason.amount};
    case slows_leader: return {says.slows_leader, reason.amount};
    case slows_rivals: return {says.slows_rivals, reason.amount};
    case more_cards: return counted(says.one_more_card, says.more_cards);
    case points: return counted(says.one_point, says.points);
    case new_resource: return {says.new_resource, resource_names.at(index(reason.resource))};
    case takes_cards: return {says.takes_cards, reason.amount};
    case scarce:
      return {says.scarce, resource_names.at(index(reason.resource)),
              resource_names.at(index(reason.other_resource))};
    case overall: break;
  }
  return says.overall;
}

}  // namespace

int in_thousandths(double chance) { return static_cast<int>(std::lround(chance * 1000)); }

protocol::CoachReason describe_reason(const bots::Reason& reason) {
  const protocol::Text text = sentence_of(reason);
  return {text.english(), protocol::encode_key(text), protocol::encode_arguments(text)};
}

}  // namespace hexhold::server
