#include "bots/coach/coach.hpp"

#include <cmath>
#include <numeric>

#include "bots/bot.hpp"
#include "bots/catalog.hpp"
#include "bots/coach/calibrated_chances.hpp"
#include "bots/search/decision.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// A smaller loss is within the error of the estimate.
constexpr double least_cost = 0.005;

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// By how much the worse line falls short, or 0 if the samples may show that by chance.
double clear_loss(const std::vector<double>& better, const std::vector<double>& worse) {
  // The samples are spread evenly, so the true error is well below this measure of it.
  constexpr double standard_errors = 1.5;
  const double loss = mean(better) - mean(worse);
  double squares = 0;
  for (std::size_t i = 0; i < better.size(); ++i) {
    const double deviation = better[i] - worse[i] - loss;
    squares += deviation * deviation;
  }
  const double error = std::sqrt(squares) / static_cast<double>(better.size());
  return loss >= std::max(least_cost, standard_errors * error) ? loss : 0;
}

/// The number of the offer that a move answers or closes.
std::optional<int> offer_of(const Move& move) {
  if (const auto* accept = move.get_if<classic::AcceptTrade>()) return accept->offer;
  if (const auto* decline = move.get_if<classic::DeclineTrade>()) return decline->offer;
  if (const auto* confirm = move.get_if<classic::ConfirmTrade>()) return confirm->offer;
  if (const auto* cancel = move.get_if<classic::CancelTrade>()) return cancel->offer;
  return std::nullopt;
}

/// Whether the seat had another answer to the same offer, or else another move in its turn.
bool has_alternative(const Moves& legal, const Move& played) {
  return std::ranges::any_of(legal, [&](const Move& move) {
    return move != played && can_be_judged(move) && offer_of(move) == offer_of(played);
  });
}

/// The corner on which a move of set-up places a building.
std::optional<Corner> site_of(const State& state, const Move& move) {
  if (state.turn.number > 0) return std::nullopt;
  if (const auto* settlement = move.get_if<classic::BuildSettlement>()) return settlement->corner;
  if (const auto* city = move.get_if<classic::BuildCity>()) return city->corner;
  return std::nullopt;
}

/// Makes a move about an offer. Its maker then trades with the seat if that has accepted, and
/// otherwise with anyone who has. All other offers lapse.
void settle_offer(State& state, Seat seat, const Move& move, Random& random) {
  Chance chance{random};
  apply_legal(state, seat, move, chance);
  const auto* offer = std::ranges::find(state.offers, offer_of(move), &Offer::number);
  if (offer != state.offers.end() && offer->accepted.any()) {
    const Seat maker = offer->maker;
    const classic::ConfirmTrade confirm{offer->number,
                                        offer->accepted.has(seat) ? seat : offer->accepted.front()};
    if (!refusal(state, maker, confirm)) apply_legal(state, maker, confirm, chance);
  }
  state.offers.clear();
}

/// The moves of the best line, with `move` in the place of the first if it is another of that type.
Moves plan_after(const Move& move, Moves best_line) {
  if (!best_line.empty() && best_line.front().type() == move.type() &&
      std::ranges::count(best_line, move) == 0)
    best_line.front() = move;
  return best_line;
}

/// The first legal move of a plan that is still to be made.
std::optional<Move> next_of_plan(const State& state, Seat seat, const Moves& plan,
                                 const Moves& made) {
  for (const Move& move : plan)
    if (std::ranges::count(made, move) < std::ranges::count(plan, move) &&
        !refusal(state, seat, move))
      return move;
  return std::nullopt;
}

State first_guess(const State& state, Seat seat, const Counted& counted) {
  SeededRandom random{0};
  return redraw_secrets(state, seat, random, counted);
}

}  // namespace

bool can_be_judged(const Move& move) {
  using namespace classic;
  return !is_one_of<OfferTrade, OpenOfferTrade, InviteOffers, OpenInviteOffers, CounterTrade,
                    OpenCounterTrade, Resign, Abandon>(*move.type());
}

Coach::Coach(const State& state, Seat seat, const Memory& memory, const Move& played)
    : seat_(seat),
      strategy_(strategy_of(state.game())),
      counted_(memory.counted_by(seat)),
      guess_(first_guess(state, seat, counted_)) {
  const Moves legal = legal_moves(guess_, seat);
  const bool has_choice = has_alternative(legal, played);
  if (site_of(guess_, played))
    rate_sites(legal);
  else if (has_choice)
    best_ = bots_choice(played);
  is_decision_ = has_choice && best_ && can_be_judged(played);
  if (!best_ && can_be_judged(played)) best_ = played;
}

std::vector<State> Coach::guesses_for(const Trial& trial) const {
  std::vector<State> guesses;
  guesses.reserve(index(trial.guesses));
  SeededRandom random{trial.seed};
  while (std::ssize(guesses) < trial.guesses)
    guesses.push_back(redraw_secrets(guess_, seat_, random, counted_));
  return guesses;
}

std::optional<Move> Coach::bots_choice(const Move& played) const {
  std::vector<State> guesses = guesses_for({.guesses = strategy_.hard.guesses});
  // A bot would see to any open offer first.
  for (State& guess : guesses)
    guess.offers.erase_if([&](const Offer& offer) { return offer.number != offer_of(played); });
  if (!next_to_move(guesses.front(), {seat_})) return std::nullopt;

  SeededRandom random{0};
  const Move move =
      decide(guesses, seat_, strategy_, in_playout(strategy_.hard, false), {}, random);
  return can_be_judged(move) ? std::optional{move} : std::nullopt;
}

void Coach::rate_sites(const Moves& legal) {
  for (const Move& move : legal)
    if (const std::optional<Corner> corner = site_of(guess_, move))
      sites_.push_back({move, *corner, mean(chances_in(line_of(move, site_trial), site_trial))});
  std::ranges::stable_sort(sites_, std::greater{}, &Site::chance);
  best_ = sites_.front().move;
}

Verdict Coach::judge(const Move& move) const {
  if (!best_ || move == *best_) return {move};
  if (const auto site = std::ranges::find(sites_, move, &Site::move); site != sites_.end())
    return judge_site(*site);

  const auto at_a_glance = [&](const Endings& line) { return mean(chances_in(line, quick_trial)); };
  const Endings best_line = line_of(*best_, quick_trial);
  const double good_enough = at_a_glance(best_line) - least_cost;
  const double searched = at_a_glance(line_of(move, quick_trial));
  if (searched > good_enough) return {*best_};

  // The search may overlook that the best line's moves could still follow.
  Moves plan = offer_of(move) ? Moves{} : plan_after(move, best_line.front().moves);
  if (!plan.empty()) {
    const double planned = at_a_glance(line_of(move, quick_trial, plan));
    if (planned > good_enough) return {*best_};
    if (planned <= searched) plan.clear();
  }

  const Lines lines{
      seat_, guess_, *best_, move, line_of(*best_, full_trial), line_of(move, full_trial, plan)};
  const double cost =
      clear_loss(chances_in(lines.better, full_trial), chances_in(lines.worse, full_trial));
  return cost > 0 ? Verdict{*best_, cost, reason_for(lines)} : Verdict{*best_};
}

Verdict Coach::judge_site(const Site& site) const {
  const Site& best = sites_.front();
  const double cost = best.chance - site.chance;
  if (cost < least_cost) return {best.move};
  const auto reason_from = [&](const auto& line) {
    return reason_for({seat_, guess_, best.move, site.move, line(best.move), line(site.move)});
  };
  const Reason reason = reason_from([&](const Move& move) { return line_of(move, site_trial); });
  if (reason.kind != Reason::Kind::overall) return {best.move, cost, reason};

  // A seat that places two buildings in a row can even the lines out with the second.
  const Policy stop = [](std::span<const State>, Seat, const Path&) { return std::nullopt; };
  const Playout placement{{&guess_, 1}, site_trial.samples, site_trial.seed, stop};
  return {best.move, cost,
          reason_from([&](const Move& move) { return placement.run_after(seat_, move); })};
}

Endings Coach::line_of(const Move& move, const Trial& trial, const Moves& plan) const {
  std::vector<State> guesses = guesses_for(trial);
  const bool is_about_offer = offer_of(move).has_value();
  SeededRandom random{trial.seed};
  for (State& guess : guesses) {
    if (is_about_offer) settle_offer(guess, seat_, move, random);
    guess.offers.clear();
  }

  const bool ends_turn = move.is<classic::EndTurn>();
  const auto policy = [&](std::span<const State> alike, Seat mover,
                          const Path& path) -> std::optional<Move> {
    const Turn& turn = alike.front().turn;
    if (ends_turn || turn.number != guess_.turn.number || turn.seat != guess_.turn.seat)
      return std::nullopt;
    if (mover == seat_)
      if (const auto planned = next_of_plan(alike.front(), mover, plan, path.moves)) return planned;
    const Move next = next_move(move, alike, mover, path);
    if (next.is<classic::EndTurn>() || (next.is<classic::Roll>() && mover != seat_))
      return std::nullopt;
    return next;
  };
  const Playout playout{guesses, trial.samples, trial.seed, policy};
  return is_about_offer || ends_turn ? playout.run() : playout.run_after(seat_, move);
}

Move Coach::next_move(const Move& first, std::span<const State> alike, Seat mover,
                      const Path& path) const {
  const State& state = alike.front();
  if (mover != seat_ || state.turn.number == 0) return search(alike, mover, path);
  for (const Choice& known : choices_)
    if (known.first == first && known.hand == state[mover].hand && known.path == path &&
        !refusal(state, mover, known.move))
      return known.move;
  return choices_.emplace_back(Choice{first, path, state[mover].hand, search(alike, mover, path)})
      .move;
}

// The seat plays on as `hard` would, and the others, who matter less, by the quicker `normal`.
Move Coach::search(std::span<const State> alike, Seat mover, const Path& path) const {
  const State& state = alike.front();
  // To search less after a single draw would count against whoever buys a card first.
  Skill skill =
      in_playout(mover == seat_ ? strategy_.hard : strategy_.normal, path.draws.size() > 1);
  skill.budget.samples = 1;
  if (state.turn.number == 0) skill.budget.depth = 1;  // Every open corner has a line.
  // The hidden hands matter little to any other plan.
  if (!classic::can_play(state, mover, Card::monopoly)) skill.guesses = 1;

  SeededRandom random{0};
  return decide(alike.first(std::min(alike.size(), index(skill.guesses))), mover, strategy_, skill,
                {}, random);
}

std::vector<double> Coach::chances_in(const Endings& endings, const Trial& trial) const {
  std::vector<double> chances(index(trial.guesses * trial.samples));
  for (const Ending& ending : endings) {
    const Share& share = ending.share;
    const double chance = calibrated_chances(ending.state)[index(seat_)];
    for (int sample = 0; sample < trial.samples; ++sample)
      if (share.has(sample)) chances[index((share.guess * trial.samples) + sample)] = chance;
  }
  return chances;
}

}  // namespace hexhold::bots
