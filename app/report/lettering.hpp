// What is written on a cell, and how much room it takes.
#pragma once

#include "app/report/scene.hpp"

namespace pairproof {

inline constexpr int line_height = 13;
inline constexpr int large_text = 16;

using TextLines = std::vector<std::string>;

// At most, in the fonts of the page.
int text_width(const std::string& text, int size = least_text);
int text_width(const TextLines& lines, int size = least_text);
int lines_for(const std::string& text, int width);
// Into lines with equally many letters. A prime stays with its letter.
TextLines broken(const std::string& text, int count);

// For each cell, the number of the move that filled it, or 0.
std::vector<std::size_t> moves_by_cell(const Picture& picture);
// "X3", or just the label if the move is 0.
std::string numbered_label(const std::string& label, std::size_t move);

}  // namespace pairproof
