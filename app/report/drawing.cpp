#include "app/report/drawing.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

constexpr std::size_t page_width = 100;

// The words, but what stands between two slashes, a pair or a row, stays together. So does "row 1".
std::vector<std::string> phrases_of(const std::string& text) {
  std::vector<std::string> phrases;
  const std::vector<std::string> words = split(text, " ");
  std::size_t glued = 0;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_count = word->size() <= 3 && std::isdigit(static_cast<unsigned char>(word->front())) != 0;
    if (!phrases.empty() && (glued > 0 || *word == "/" || is_count)) {
      phrases.back() += " " + *word;
      glued -= glued > 0 ? 1 : 0;
    } else {
      phrases.push_back(*word);
      const auto until_slash = static_cast<std::size_t>(std::find(word, words.end(), "/") - word);
      if (word != words.begin() && word[-1] == "/" && until_slash <= 4) glued = until_slash - 1;
    }
  }
  return phrases;
}

std::size_t width_of(const std::string& word) { return characters_of(word).size(); }

// A game without a grid is a list of its cells.
std::string draw_list(const Picture& picture) {
  const Layout& board = picture.layout;
  std::string text;
  for (const Cell cell : board.cells()) {
    if (picture.marks[cell].word != ".")
      text += fmt::format("{}={} ", board.names[cell], picture.marks[cell].word);
  }
  return wrap(text.empty() ? "(no cell is marked)" : text, "    ");
}

}  // namespace

std::string wrap(const std::string& text, const std::string& indent) {
  std::string result;
  std::string line = indent;
  for (const std::string& word : phrases_of(text)) {
    if (line.size() > indent.size() + 2 && line.size() + word.size() > page_width) {
      result += boost::trim_right_copy(line) + "\n";
      line = indent + "  ";
    }
    line += word + " ";
  }
  return result + boost::trim_right_copy(line) + "\n";
}

std::string draw(const Picture& picture) {
  const Layout& board = picture.layout;
  if (!board.is_grid()) return draw_list(picture);
  std::vector<std::string> words;
  std::size_t longest = 0;
  for (const Mark& mark : picture.marks) {
    words.push_back(" " + mark.word);
    longest = std::max(longest, width_of(mark.word));
  }
  for (const Cells& cells : picture.marked) {
    for (const Cell cell : cells) words[cell] = "[" + picture.marks[cell].word + "]";
  }
  std::vector<std::string> headings;
  for (std::size_t column = 0; column < board.columns(); ++column) {
    headings.push_back(fmt::format(" c{}", picture.number(Picture::Axis::column, column)));
    longest = std::max(longest, headings.back().size() - 1);
  }
  const std::size_t width = longest + 2;
  std::size_t margin = 3;
  for (std::size_t row = 0; row < board.rows(); ++row)
    margin = std::max(margin, std::to_string(picture.number(Picture::Axis::row, row)).size());
  std::string head(margin + 5, ' ');
  for (const std::string& heading : headings) head += fmt::format("{:<{}}", heading, width);
  std::string text;
  for (std::size_t row = 0; row < board.rows() * board.layers(); ++row) {
    if (row % board.rows() == 0 && board.sides.size() > 2)
      text += fmt::format("    layer {}\n", picture.number(Picture::Axis::layer, row / board.rows()));
    if (row % board.rows() == 0) text += boost::trim_right_copy(head) + "\n";
    std::string line =
        fmt::format("    r{:<{}}", picture.number(Picture::Axis::row, row % board.rows()), margin);
    for (std::size_t column = 0; column < board.columns(); ++column)
      line += fmt::format("{:<{}}", words[row * board.columns() + column], width);
    text += boost::trim_right_copy(line) + "\n";
  }
  return text;
}

std::string exhibit_text(const Exhibit& exhibit) {
  std::string text = wrap(exhibit.caption, "  ");
  if (!exhibit.picture) return text;
  const std::size_t width = exhibit.picture->layout.size() > 16 ? 25 : 19;  // large boards have long moves
  for (std::size_t move = 0; move < exhibit.moves.size(); move += 2) {
    const std::string reply =
        move + 1 < exhibit.moves.size() ? fmt::format("{:>2}. {}", move + 2, exhibit.moves[move + 1]) : "";
    text += boost::trim_right_copy(
                fmt::format("    {:>2}. {:<{}}{}", move + 1, exhibit.moves[move], width, reply)) +
            "\n";
  }
  return text + "\n" + draw(*exhibit.picture);
}

}  // namespace pairproof
