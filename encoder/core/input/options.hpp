// The options of a command line, by their long names.
#pragma once

#include <map>

#include "encoder/support/text.hpp"

namespace pairproof {

struct Options {
  std::map<std::string, std::vector<std::string>> values;

  [[nodiscard]] bool has(const std::string& option) const { return values.contains(option); }
  [[nodiscard]] std::vector<std::string> all(const std::string& option) const;
  // Throws InputError unless it is given exactly once.
  [[nodiscard]] Source required(const std::string& option) const;
};

}  // namespace pairproof
