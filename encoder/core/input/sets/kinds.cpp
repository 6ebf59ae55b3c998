// What names are made of.
#include <algorithm>

#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {

std::string stem_of(const std::string& name) { return boost::trim_right_copy_if(name, boost::is_digit()); }

std::optional<std::uint64_t> index_of(const std::string& name) {
  return to_number(name.substr(stem_of(name).size()));
}

NameKind kind_of(const std::string& name) {
  const std::string_view bare =
      std::string_view(name).substr(name.starts_with('-') || name.starts_with('\\') ? 1 : 0);
  const auto is_digit = [](char32_t c) { return c >= '0' && c <= '9'; };
  const auto is_letter = [](char32_t c) { return c >= 0x80 || std::isalpha(static_cast<int>(c)) != 0; };
  if (is_number(bare)) return NameKind::number;
  const std::size_t point = bare.find('.');
  if (point != std::string_view::npos && is_number(bare.substr(0, point)) && is_number(bare.substr(point + 1)))
    return NameKind::fraction;
  const std::u32string characters = code_points(bare);
  if (characters.empty() || !is_letter(characters[0])) return NameKind::other;
  const bool has_digit = std::ranges::any_of(characters, is_digit);
  if (has_digit && bare.find(' ') == std::string_view::npos) return NameKind::indexed;
  return (std::ranges::count_if(characters, is_letter) > 1 && !name.starts_with('\\')) || has_digit
             ? NameKind::word
             : NameKind::letter;
}

bool first_entries_count(std::span<const Node> rows) {
  const std::string& first = rows[0].items[0].text;
  std::optional<std::uint64_t> next = index_of(first);
  if (!next || *next > 1) return false;
  return std::ranges::all_of(
      rows, [&](const Node& row) { return row.items[0].text == stem_of(first) + std::to_string((*next)++); });
}

}  // namespace pairproof::sets
