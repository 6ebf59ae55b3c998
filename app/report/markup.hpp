#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

// Any bytes as text, or as the value of an attribute, in HTML or XML. Line breaks stay.
inline std::string escaped(std::string_view text) {
  std::string result;
  for (const std::string& line : lines_of(text))
    result += line.substr(0, line.find_first_not_of(' ')) + one_line(line) + "\n";
  result.pop_back();
  for (const auto& [sign, entity] : {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    boost::replace_all(result, sign, entity);
  }
  return result;
}

}  // namespace pairproof
