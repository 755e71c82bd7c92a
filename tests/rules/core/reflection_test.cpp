#include <nlohmann/json.hpp>

#include "protocol/json/patch.hpp"
#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

// Each struct below is either complete, or differs from a complete one by one misspelt hook.

struct WholeMove {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
struct MisspeltTraits {
  static constexpr MoveTraits trait{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
struct MisspeltRefusal {
  static constexpr MoveTraits traits{};
  static constexpr Default refusl{}, perform{};
};
struct MisspeltPerform {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{};
  void preform(Play& /*play*/, Seat /*seat*/) const {}
};
static_assert(MoveHooks<WholeMove>);
static_assert(!MoveHooks<MisspeltTraits> && !MoveHooks<MisspeltRefusal> &&
              !MoveHooks<MisspeltPerform>);

struct MisspeltFill {
  using Of = classic::Discard;
  static constexpr Default admits{}, fil{};
};
static_assert(OpenFormHooks<classic::OpenDiscard>);
static_assert(!OpenFormHooks<MisspeltFill> && !MoveHooks<MisspeltFill>);

struct ListingStep {
  static constexpr Refusal refusal_if_unlisted{};
  void list(const State& /*state*/, Seat /*seat*/, Moves& /*moves*/) const {}
};
struct WholeStep : ListingStep {
  static constexpr Default waits_for{}, list_for_others{}, default_move{}, perform{};
};
struct MisspeltWaitsFor : ListingStep {
  static constexpr Default wait_for{}, list_for_others{}, default_move{}, perform{};
};
struct MisspeltListForOthers : ListingStep {
  static constexpr Default waits_for{}, list_for_other{}, default_move{}, perform{};
};
struct MisspeltDefaultMove : ListingStep {
  static constexpr Default waits_for{}, list_for_others{}, defualt_move{}, perform{};
};
struct MisspeltStepPerform : ListingStep {
  static constexpr Default waits_for{}, list_for_others{}, default_move{}, preform{};
};
struct MisspeltRun {
  void runs(Play& /*play*/) const {}
};
template <class T>
constexpr bool is_step = RunningStepHooks<T> || WaitingStepHooks<T>;
static_assert(is_step<WholeStep> && is_step<classic::CloseTurn>);
static_assert(!is_step<MisspeltWaitsFor> && !is_step<MisspeltListForOthers>);
static_assert(!is_step<MisspeltDefaultMove> && !is_step<MisspeltStepPerform> &&
              !is_step<MisspeltRun>);

}  // namespace

namespace before_renaming {

enum class Tide : std::uint8_t { low, high };
HEXHOLD_ENUM(Tide, low, high)

struct TideTurned {
  Tide tide{};
  int height = 0;
};
HEXHOLD_EVENT(TideTurned, (tide, height))

}  // namespace before_renaming

namespace after_renaming {

enum class WaterLevel : std::uint8_t { low, flood };
HEXHOLD_ENUM_AS(WaterLevel, "Tide", low, flood)
HEXHOLD_ENUMERATOR_AS(WaterLevel, flood, "high")

struct WaterRose {
  WaterLevel level{};
  int height = 0;
};
HEXHOLD_DESCRIBE_AS(event, WaterRose, "TideTurned", (level, height))
HEXHOLD_FIELD_AS(WaterRose, level, "tide")

}  // namespace after_renaming

TEST_CASE(
    "a struct, an enum, a field and an enumerator can be renamed, and keep their wire names") {
  using namespace before_renaming;
  using namespace after_renaming;
  const WaterRose renamed{WaterLevel::flood, 3};
  const std::string json = protocol::write({}, TideTurned{Tide::high, 3});

  CHECK(json == R"({"type":"tide_turned","tide":"high","height":3})");
  CHECK(protocol::write({}, renamed) == json);
  CHECK(same(protocol::Reader{{}}.read<WaterRose>(protocol::parse(json), "event"), renamed));
  CHECK(protocol::write_patch({}, WaterRose{.height = 3}, renamed) == R"({"/tide":"high"})");

  // The schema takes its names from these.
  CHECK(description_of<WaterRose>.name == description_of<TideTurned>.name);
  CHECK(std::get<shapes::Scalar>(shape_of<WaterLevel>.kind).name == "Tide");
}

TEST_CASE("an addressed event is stored under the field names of the first release") {
  const AddressedEvent entry{classic::CardBought{red, Card::knight}, Seats{red},
                             classic::CardBought{red}};
  CHECK(protocol::write(Setup{classic::game(), 3}, entry) ==
        R"({"event":{"type":"card_bought","seat":0,"card":"knight"},"only":[0],)"
        R"("cover":{"type":"card_bought","seat":0},"transfers":[]})");
}

}  // namespace hexhold::test
