#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <stdexcept>

#include "rules/reflect/reflect.hpp"

namespace hexhold {

template <class T>
constexpr Type basic_type() {
  return {&shape_of<T>, [](void* place) { new (place) T{}; }};
}

/// The one descriptor of each type in a family. Boxes that differ only in capacity share them.
template <Family F, class Descriptor>
struct FamilyTypes {
  template <MemberOf<F> T>
  static constexpr Descriptor type_of = Descriptor::template of<T>();
};

/// Holds any one described struct of a family, inline. This lets a game define its own moves,
/// steps, events and state, while State stays trivially copyable.
///
/// `Descriptor` is a Type with the family's behaviour; `Descriptor::of<T>()` makes it for T.
template <Family F, class Descriptor, std::size_t Capacity>
class Box : public FamilyTypes<F, Descriptor> {
 public:
  Box() = default;

  template <MemberOf<F> T>
  Box(const T& value) : type_(&Box::template type_of<T>) {
    static_assert(std::is_trivially_copyable_v<T>);
    static_assert(sizeof(T) <= Capacity && alignof(T) <= alignof(void*));
    new (bytes_.data()) T(value);
  }

  bool empty() const { return type_ == nullptr; }
  const Descriptor* type() const { return type_; }
  const void* contents() const { return bytes_.data(); }

  template <MemberOf<F> T>
  bool is() const {
    return type_ == &Box::template type_of<T>;
  }
  template <MemberOf<F> T>
  const T* get_if() const {
    return is<T>() ? &as<T>() : nullptr;
  }
  template <MemberOf<F> T>
  const T& as() const {
    require<T>();
    return *std::launder(static_cast<const T*>(contents()));
  }
  template <MemberOf<F> T>
  T& as() {
    require<T>();
    return *std::launder(&reflection::as<T>(bytes_.data()));
  }

  bool operator==(const Box& other) const {
    return type_ == other.type_ && (empty() || same(*type_->shape, contents(), other.contents()));
  }

 private:
  friend Reflect<Box>;

  template <class T>
  void require() const {
    if (!is<T>()) throw_other_type();
  }
  /// Out of line, so that its callers stay small enough to be inlined.
  [[noreturn, gnu::noinline]] static void throw_other_type() {
    throw std::logic_error("a Box holds another type");
  }

  const Descriptor* type_ = nullptr;
  alignas(void*) std::array<std::byte, Capacity> bytes_{};
};

template <Family F, class Descriptor, std::size_t Capacity>
struct Reflect<Box<F, Descriptor, Capacity>> {
  using T = Box<F, Descriptor, Capacity>;
  static constexpr shapes::Boxed kind() {
    return {F, [](const void* box) -> const Type* { return reflection::as<T>(box).type_; },
            [](void* box) -> void* { return reflection::as<T>(box).bytes_.data(); },
            [](void* box, const Type* type) {
              T& emptied = reflection::as<T>(box) = T{};
              emptied.type_ = static_cast<const Descriptor*>(type);
              if (type != nullptr) type->construct(emptied.bytes_.data());
            }};
  }
};

/// The descriptor of a family that is data alone.
struct PlainType : Type {
  template <class T>
  static constexpr PlainType of() {
    return {basic_type<T>()};
  }
};

/// Something that happened, for the log and the animations.
using Event = Box<Family::event, PlainType, 168>;

/// A game's own part of the board or the state. All of it is public.
using Extra = Box<Family::extra, PlainType, 256>;
/// A game's own part of the view. It can be larger, because views are copied far less often.
using ViewExtra = Box<Family::extra, PlainType, 2560>;

/// A part for each expansion in play, found by its type. Left out in a game with none. The view's
/// parts are public.
template <std::size_t Capacity>
using PartsOfSize = std::optional<List<Box<Family::extra, PlainType, Capacity>, 2>>;
using Parts = PartsOfSize<672>;
using ViewParts = PartsOfSize<1408>;

void add_part(auto& parts, const auto& part) {
  if (!parts) parts.emplace();
  parts->push_back(part);
}

/// `parts` may be const or not, and must have a T.
template <class T>
auto& part_of(auto& parts) {
  for (auto& part : parts.value())
    if (part.template is<T>()) return part.template as<T>();
  throw std::logic_error("an expansion's part is missing");
}

}  // namespace hexhold
