// What a word processor, a spreadsheet or Markdown does to TOML, undone.
#pragma once

#include <string>

namespace pairproof {

// Outside strings and comments: plain spaces, dashes and quotes, true and false in small letters, and no fence.
// What stands in a string is never changed, so valid TOML keeps its meaning, and every line its number.
std::string plain_toml(const std::string& text);

}  // namespace pairproof
