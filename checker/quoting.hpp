// Text from a file or from its name, as it is printed. Such text may be made to mislead.
#pragma once

#include <string>
#include <string_view>

namespace checker {

// One line for a reader. Whatever could hide, pass for a Latin letter, start a line, turn the direction of
// writing or command a terminal is spelt out, as <U+200B>, or as <0xFF> if it is not UTF-8.
std::string visible(std::string_view bytes);
std::string visible_lines(std::string_view text);  // the same for each line

std::string json_string(std::string_view bytes);
std::string json_identifier(const std::string& path);  // different for different paths, whatever their bytes

// A path as one argument of a command.
std::string shell_word(const std::string& path);

}  // namespace checker
