#include "protocol/wire/schema.hpp"

#include <boost/mp11/algorithm.hpp>
#include <map>
#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/text/input_phrases.hpp"
#include "protocol/wire/api/admin.hpp"
#include "protocol/wire/api/identity.hpp"
#include "protocol/wire/api/leagues.hpp"
#include "protocol/wire/api/maps.hpp"
#include "protocol/wire/api/notices.hpp"
#include "protocol/wire/api/review.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/phrases/coach_phrases.hpp"
#include "protocol/wire/phrases/daily_phrases.hpp"
#include "protocol/wire/phrases/identity_phrases.hpp"
#include "protocol/wire/phrases/league_phrases.hpp"
#include "protocol/wire/phrases/notice_phrases.hpp"
#include "protocol/wire/phrases/own_map_phrases.hpp"
#include "protocol/wire/phrases/review_phrases.hpp"
#include "protocol/wire/phrases/server_phrases.hpp"
#include "protocol/wire/phrases/together_phrases.hpp"
#include "protocol/wire/server_messages.hpp"
#include "rules/catalog.hpp"
#include "rules/maps/advice.hpp"

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

Json refer_to(std::string_view name) { return {{"$ref", "#/definitions/" + std::string{name}}}; }
Json typed(std::string_view type) { return {{"type", type}}; }
Json list_of(Json item) { return {{"type", "array"}, {"items", std::move(item)}}; }
Json any_of(std::vector<Json> choices) { return {{"anyOf", std::move(choices)}}; }

std::string family_name(Family family) {
  switch (family) {
    case Family::move: return "Move";
    case Family::step: return "Step";
    case Family::event: return "Event";
    case Family::extra: return "Extra";
    case Family::message: return "Message";
    case Family::data: break;
  }
  return "";
}

class SchemaBuilder {
 public:
  Json of(const Shape& shape) {
    return std::visit([&](const auto& kind) { return of(kind); }, shape.kind);
  }

  Json define(const std::string& name, const Json& schema) {
    if (const auto [known, added] = definitions_.emplace(name, schema); known->second != schema)
      throw std::logic_error("two types are both called " + name);
    return refer_to(name);
  }

  /// Defines the unions Move, OpenMove, Step, Event and Extra over all games.
  void define_families() {
    std::map<std::string, std::vector<Json>> families{{"Extra", {}}};
    for (const Game* game : catalog()) {
      for (const Type* type : game->info().vocabulary.types()) {
        const bool open = type->form_of != nullptr;
        auto& members = families[(open ? "Open" : "") + family_name(type->family())];
        const Json member = record(type->record(), wire_name(*type), open);
        if (std::ranges::count(members, member) == 0) members.push_back(member);
      }
    }
    for (const auto& [name, members] : families)
      define(name, members.empty() ? typed("object") : any_of(members));
  }

  template <class Variant>
  Json define_union(const std::string& name) {
    std::vector<Json> members;
    boost::mp11::mp_for_each<Variant>(
        [&]<class T>(const T&) { members.push_back(of(shape_of<T>)); });
    return define(name, any_of(members));
  }

  const std::map<std::string, Json>& definitions() const { return definitions_; }

 private:
  Json of(const shapes::Scalar& scalar) {
    switch (scalar.kind) {
      case Kind::flag: return typed("boolean");
      case Kind::number: return typed("integer");
      case Kind::seat:
        return define("Seat", {{"type", "integer"}, {"minimum", 0}, {"maximum", scalar.max}});
      case Kind::hex: return define("Hex", typed("string"));
      case Kind::corner: return define("Corner", typed("string"));
      case Kind::edge: return define("Edge", typed("string"));
      case Kind::word: break;
    }
    return define(std::string{scalar.name}, {{"type", "string"}, {"enum", scalar.words}});
  }

  static Json of(const shapes::Text& text) {
    return text.verbatim.empty() ? typed("string") : refer_to(text.verbatim);
  }

  Json of(const shapes::Tally& tally) {
    const Json key = of(*tally.key);
    if (tally.is_set) return list_of(key);

    Json counts{{"type", "object"}, {"additionalProperties", false}};
    for (const std::string_view word : tally.key->words)
      counts["properties"][word] = typed("integer");
    return define(std::string{tally.key->name} + 's', counts);
  }

  Json of(const shapes::Sequence& sequence) {
    const Json item = of(*sequence.item);
    if (sequence.kind == shapes::Sequence::Kind::list) return list_of(item);
    return any_of({item, typed("null")});
  }

  Json of(const shapes::Record& shape) {
    const bool tagged = shape.description.family != Family::data;
    return record(shape, tagged ? wire_name(shape.description) : "", false);
  }

  static Json of(const shapes::Boxed& boxed) { return refer_to(family_name(boxed.family)); }

  Json record(const shapes::Record& shape, std::string_view tag, bool open) {
    Json object{{"type", "object"}, {"additionalProperties", false}};
    const auto add = [&](std::string_view name, const Json& schema, bool required) {
      object["properties"][name] = schema;
      if (required) object["required"].push_back(name);
    };
    if (!tag.empty()) add("type", {{"const", tag}}, true);
    if (open) add("open", {{"const", true}}, true);

    for (const shapes::Field& field : shape.fields) {
      const auto* sequence = std::get_if<shapes::Sequence>(&field.shape->kind);
      if (sequence != nullptr && sequence->kind == shapes::Sequence::Kind::optional)
        add(field.name, of(*sequence->item), false);
      else
        add(field.name, of(*field.shape),
            !std::holds_alternative<shapes::Boxed>(field.shape->kind));
    }
    return define(std::string{shape.description.name} + family_name(shape.description.family),
                  object);
  }

  std::map<std::string, Json> definitions_;
};

/// Defines the keys of all phrases, and the form in which a text and its arguments are sent.
void define_texts(SchemaBuilder& builder) {
  std::vector<Phrase> phrases;
  for (const auto& table :
       {phrases_in(input_phrases), phrases_in(server_phrases), phrases_in(review_phrases),
        phrases_in(coach_phrases), phrases_in(identity_phrases), phrases_in(notice_phrases),
        phrases_in(daily_phrases), phrases_in(together_phrases), phrases_in(league_phrases),
        phrases_in(own_map_phrases), phrases_in(map_file_phrases)})
    std::ranges::copy(table, std::back_inserter(phrases));
  std::ranges::copy(phrases_in(maps::advice), std::back_inserter(phrases));
  for (const Game* game : catalog())
    std::ranges::copy(game->info().phrases, std::back_inserter(phrases));

  Json keys = Json::array();
  Json english = Json::object();
  for (const auto& [key, sentence] : english_by_key(phrases)) {
    keys.push_back(key);
    english[key] = sentence;
  }
  // No message holds this. It tells translators, and their tests, what each key says.
  builder.define("EnglishPhrases", {{"const", english}});
  builder.define("PhraseKey", {{"type", "string"}, {"enum", keys}});
  builder.define("Arguments", list_of(any_of({typed("string"), refer_to("Text")})));
  builder.define("Text", {{"type", "object"},
                          {"additionalProperties", false},
                          {"required", Json::array({"message", "key"})},
                          {"properties",
                           {{"message", typed("string")},
                            {"key", refer_to("PhraseKey")},
                            {"args", refer_to("Arguments")}}}});
}

/// A transfer is sent as an array: from, to, the goods or how many are face down, and the cause.
void define_transfers(SchemaBuilder& builder) {
  const Json holder = builder.of(shape_of<Holder>);
  const Json parts =
      Json::array({holder, holder, any_of({builder.of(shape_of<Goods>), typed("integer")}),
                   builder.of(shape_of<TransferCause>)});
  const Json transfer{
      {"type", "array"}, {"items", parts}, {"minItems", parts.size()}, {"maxItems", parts.size()}};
  builder.define("Transfers", list_of(builder.define("GoodsTransfer", transfer)));
}

}  // namespace

std::string schema() {
  SchemaBuilder builder;
  builder.define_families();
  define_texts(builder);
  builder.of(shape_of<View>);
  builder.define("Legal", list_of(any_of({refer_to("Move"), refer_to("OpenMove")})));
  builder.define("Events", list_of(refer_to("Event")));
  define_transfers(builder);
  builder.define("Patch", {{"type", "object"}, {"additionalProperties", true}});
  builder.define("OptionValue", any_of({typed("boolean"), typed("integer"), typed("string")}));
  builder.define("Options",
                 {{"type", "object"}, {"additionalProperties", refer_to("OptionValue")}});

  Json root = any_of({builder.define_union<ClientMessage>("ClientMessage"),
                      builder.define_union<ServerMessage>("ServerMessage"),
                      builder.define_union<ReviewAnswer>("ReviewAnswer"),
                      builder.define_union<AdminAnswer>("AdminAnswer"),
                      builder.define_union<IdentityBody>("IdentityBody"),
                      builder.define_union<NoticeBody>("NoticeBody"),
                      builder.define_union<LeagueBody>("LeagueBody"),
                      builder.define_union<MapAnswer>("MapAnswer")});
  root["$schema"] = "http://json-schema.org/draft-07/schema#";
  root["title"] = "Message";
  root["definitions"] = builder.definitions();
  return root.dump(2) + '\n';
}

}  // namespace hexhold::protocol
