#include "app/report/lettering.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

// In hundredths of the size of the type.
int width_in_type(const std::string& character) {
  if (character == "′") return 28;
  if (character.size() > 1) return character.size() == 2 ? 85 : 110;
  if (std::string_view("mwMW@%").find(character) != std::string_view::npos) return 100;
  if (std::string_view("fijlrt.,:' -").find(character) != std::string_view::npos) return 42;
  return std::islower(character[0]) != 0 || std::isdigit(character[0]) != 0 ? 64 : 80;
}

}  // namespace

int text_width(const std::string& text, int size) {
  int width = 0;
  for (const std::string& character : characters_of(text)) width += width_in_type(character);
  return (width * size + 99) / 100;
}

int text_width(const TextLines& lines, int size) {
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, text_width(line, size));
  return width;
}

TextLines broken(const std::string& text, int count) {
  constexpr int most_lines = 6;
  TextLines letters;
  for (const std::string& character : characters_of(one_line(text))) {
    if (character != "′" || letters.empty()) letters.emplace_back();
    letters.back() += character;
  }
  const auto lines_wanted = static_cast<std::size_t>(std::max(count, 1));
  const std::size_t length = (letters.size() + lines_wanted - 1) / lines_wanted;
  TextLines lines;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (i % length == 0) lines.emplace_back();
    lines.back() += letters[i];
  }
  if (lines.size() <= most_lines) return lines;
  lines.resize(most_lines);
  lines.back() = "…";
  return lines;
}

int lines_for(const std::string& text, int width) { return (text_width(text) + width - 1) / width; }

std::vector<std::size_t> moves_by_cell(const Picture& picture) {
  std::vector<std::size_t> moves(picture.layout.size());
  for (std::size_t move = 0; move < picture.order.size(); ++move) moves[picture.order[move]] = move + 1;
  for (const Cells& piece : picture.pieces) {
    for (const Cell cell : piece) moves[cell] = moves[piece[0]];
  }
  return moves;
}

std::string numbered_label(const std::string& label, std::size_t move) {
  if (move == 0) return label;
  const bool ends_in_digit = !label.empty() && label.back() >= '0' && label.back() <= '9';
  return fmt::format("{}{}{}", label, ends_in_digit ? ":" : "", move);
}

}  // namespace pairproof
