#include "server/identity/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace hexhold::server {

namespace {

using CodePoint = utf8proc_int32_t;
using CodePoints = std::vector<CodePoint>;
using Grapheme = std::span<const CodePoint>;

constexpr CodePoint replacement_character = 0xFFFD;
/// Unicode calls it a symbol, but it has no dots.
constexpr CodePoint blank_braille = 0x2800;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

CodePoints from_utf8(std::string_view text) {
  CodePoints points;
  while (!text.empty()) {
    CodePoint point = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &point);
    points.push_back(size > 0 ? point : replacement_character);
    text.remove_prefix(size > 0 ? size : 1);
  }
  return points;
}

std::string to_utf8(std::span<const CodePoint> points) {
  std::string text;
  for (const CodePoint point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t size = utf8proc_encode_char(point, bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

std::vector<Grapheme> graphemes_of(std::span<const CodePoint> points) {
  std::vector<Grapheme> graphemes;
  utf8proc_int32_t state = 0;
  for (std::size_t begin = 0, end = 1; end <= points.size(); ++end) {
    if (end < points.size() &&
        !utf8proc_grapheme_break_stateful(points[end - 1], points[end], &state))
      continue;
    graphemes.push_back(points.subspan(begin, end - begin));
    begin = end;
  }
  return graphemes;
}

template <class Value, class... Candidates>
bool is_one_of(Value value, Candidates... candidates) {
  return ((value == candidates) || ...);
}

/// Opens or closes a stretch of text with a writing direction of its own.
bool is_direction_bracket(CodePoint point) {
  return is_one_of(utf8proc_get_property(point)->bidi_class, UTF8PROC_BIDI_CLASS_LRE,
                   UTF8PROC_BIDI_CLASS_RLE, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
                   UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI);
}

bool is_control(CodePoint point) {
  return is_one_of(utf8proc_category(point), UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_ZL,
                   UTF8PROC_CATEGORY_ZP) ||
         is_one_of(utf8proc_get_property(point)->bidi_class, UTF8PROC_BIDI_CLASS_LRO,
                   UTF8PROC_BIDI_CLASS_RLO);
}

/// Browsers hide these already, but utf8proc knows only code points that have been given a meaning.
bool is_reserved_as_invisible(CodePoint point) {
  return point == 0x2065 || (0xFFF0 <= point && point <= 0xFFF8) ||
         (0xE0000 <= point && point <= 0xE0FFF);
}

bool is_invisible(CodePoint point) {
  const utf8proc_property_t& property = *utf8proc_get_property(point);
  return property.ignorable != 0 || point == blank_braille || is_reserved_as_invisible(point) ||
         is_one_of(utf8proc_category(point), UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_CF) ||
         is_one_of(property.bidi_class, UTF8PROC_BIDI_CLASS_WS, UTF8PROC_BIDI_CLASS_S,
                   UTF8PROC_BIDI_CLASS_B);
}

// It trims whole graphemes, because a joiner after the last letter may be part of its spelling.
std::string trimmed(CodePoints points) {
  std::erase_if(points, is_direction_bracket);
  std::vector<Grapheme> visible = graphemes_of(points);
  std::erase_if(visible, [](Grapheme one) { return std::ranges::all_of(one, is_invisible); });
  if (visible.empty()) return "";
  return to_utf8({visible.front().data(), visible.back().data() + visible.back().size()});
}

std::string folded(std::string_view text, int more_options) {
  constexpr int nfkc_casefold =
      UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STABLE;
  const std::string line = clean_line(text);
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(line), std::ssize(line), &mapped,
                   static_cast<utf8proc_option_t>(nfkc_casefold | more_options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
  if (size < 0) throw std::bad_alloc{};  // The line is valid, so nothing else can fail.

  // A page shows a run of blanks as one.
  const auto are_blanks = [](auto one, auto next) { return one == ' ' && next == ' '; };
  return {mapped, std::unique(mapped, mapped + size, are_blanks)};
}

}  // namespace

bool is_utf8(std::string_view text) { return to_utf8(from_utf8(text)) == text; }

bool has_controls(std::string_view text) {
  return std::ranges::any_of(from_utf8(text), is_control);
}

std::string trim_invisible(std::string_view text) { return trimmed(from_utf8(text)); }

std::string clean_line(std::string_view text) {
  CodePoints points = from_utf8(text);
  std::ranges::replace_if(points, is_control, ' ');
  return trimmed(std::move(points));
}

int count_characters(std::string_view text) {
  const CodePoints points = from_utf8(text);
  int count = 0;
  for (const Grapheme grapheme : graphemes_of(points)) {
    const int size = static_cast<int>(grapheme.size());
    count += size > max_code_points_per_character ? size : 1;
  }
  return count;
}

std::string fold_text(std::string_view text) { return folded(text, 0); }

std::string fold_for_search(std::string_view text) { return folded(text, UTF8PROC_STRIPMARK); }

}  // namespace hexhold::server
