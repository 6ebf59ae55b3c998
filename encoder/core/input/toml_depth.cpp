#include "encoder/core/input/toml_depth.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace pairproof {
namespace {

// Follows the characters that stand outside strings and comments.
class TomlDepth {
 public:
  [[nodiscard]] std::size_t levels() const { return levels_; }

  void take(char sign) {
    if (sign == '\n' && open_.empty()) {
      if (place_ == Place::header) header_levels_ = levels_;
      start_entry(header_levels_, Place::key);
    } else if (sign == '.' && place_ != Place::value) {
      ++levels_;
    } else if (sign == '[' && open_.empty() && place_ != Place::value) {
      start_entry(0, Place::header);
    } else if (sign == '=' && place_ == Place::key) {
      place_ = Place::value;
    } else if (sign == '[' || sign == '{') {
      open_.push_back({levels_ + 1, sign == '{' ? Place::key : Place::value});
      start_entry(open_.back().levels, open_.back().entries_start_with);
    } else if (sign == ',' && !open_.empty()) {
      start_entry(open_.back().levels, open_.back().entries_start_with);
    } else if ((sign == ']' || sign == '}') && !open_.empty()) {
      open_.pop_back();
      place_ = Place::value;
    }
  }

 private:
  enum class Place { key, header, value };
  struct Bracket {
    std::size_t levels;
    Place entries_start_with;
  };

  void start_entry(std::size_t around, Place place) {
    levels_ = around + (place == Place::value ? 0 : 1);
    place_ = place;
  }

  std::vector<Bracket> open_;
  std::size_t header_levels_ = 0;
  std::size_t levels_ = 1;
  Place place_ = Place::key;
};

}  // namespace

std::size_t end_of_toml_string(std::string_view toml, std::size_t at) {
  const char quote = toml[at];
  const std::string triple(3, quote);
  const bool is_multi_line = toml.substr(at, 3) == triple;
  for (at += is_multi_line ? 3 : 1; at < toml.size(); ++at) {
    if (toml[at] == '\\' && quote == '"') {
      ++at;
    } else if (!is_multi_line && (toml[at] == quote || toml[at] == '\n')) {
      return toml[at] == quote ? at + 1 : at;
    } else if (is_multi_line && toml.substr(at, 3) == triple) {
      return std::min(toml.find_first_not_of(quote, at), toml.size());  // the string may itself end in quotes
    }
  }
  return toml.size();
}

std::optional<std::size_t> line_nested_too_deeply(std::string_view toml) {
  TomlDepth depth;
  for (std::size_t at = 0; at < toml.size();) {
    const char sign = toml[at];
    if (sign == '#') {
      at = toml.find('\n', at);
    } else if (sign == '"' || sign == '\'') {
      at = end_of_toml_string(toml, at);
    } else {
      // Nothing is built before its key has ended, so a line of stray dots is left for toml++ to name.
      if (depth.levels() > max_toml_depth && std::string_view("=[]{").find(sign) != std::string_view::npos)
        return 1 + static_cast<std::size_t>(std::ranges::count(toml.substr(0, at), '\n'));
      depth.take(sign);
      ++at;
    }
  }
  return std::nullopt;
}

}  // namespace pairproof
