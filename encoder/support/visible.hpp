// Names and paths as they are printed, so that none can hide, start a line of its own, or command a terminal.
#pragma once

#include <string>
#include <string_view>

namespace pairproof {

// A control character, or one that shows nothing, or a space other than the plain one.
bool is_hidden(char32_t character);

// Spells those out, as <U+200B>, and a byte that is not UTF-8 as <0xFF>.
std::string visible(std::string_view text);
// The same for each line, with `indent` before all but the first.
std::string visible_lines(std::string_view text, std::string_view indent = "");

// One argument of a command, in quotes if a shell would need them.
std::string shell_word(const std::string& word);

}  // namespace pairproof
