#include "app/report/drawing.hpp"

#include <algorithm>

#include "app/report/named_places.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::size_t most_table_rows = 40;  // of a graph; a larger one has only its marks listed

bool starts_with_digit(const std::string& word) { return word[0] >= '0' && word[0] <= '9'; }

// The words, but what stands between two slashes, a pair or a row, stays together. So does "row 1".
std::vector<std::string> phrases_of(const std::string& text) {
  std::vector<std::string> phrases;
  const std::vector<std::string> words = split(text, " ");
  std::size_t glued = 0;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_count = word->size() <= 3 && starts_with_digit(*word) && word != words.begin() &&
                          word[-1] != "/" && !starts_with_digit(word[-1]);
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

// For each cell, its mark, or "name=mark". It is in brackets if the cell is marked, and else after a space.
std::vector<std::string> entries_of(const Picture& picture, bool has_names) {
  const auto entry = [&](Cell cell) {
    return (has_names ? picture.layout.names[cell] + "=" : "") + picture.marks[cell].word;
  };
  std::vector<std::string> entries;
  for (const Cell cell : picture.layout.cells()) entries.push_back(" " + entry(cell));
  for (const Cells& cells : picture.marked) {
    for (const Cell cell : cells) entries[cell] = "[" + entry(cell) + "]";
  }
  return entries;
}

// Each column is as wide as its longest entry.
std::string columns_text(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    std::string line = "    ";
    for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("{:<{}}", row[i], widths[i] + 1);
    text += boost::trim_right_copy(line) + "\n";
  }
  return text;
}

// A game without a grid is a list of its cells.
std::string draw_list(const Picture& picture) {
  const std::vector<std::string> entries = entries_of(picture, true);
  std::string text;
  for (const Cell cell : picture.layout.cells()) {
    if (picture.marks[cell].word != "." || entries[cell].starts_with('[')) text += entries[cell] + " ";
  }
  return wrap(text.empty() ? "(no cell is marked)" : text, "    ");
}

// A row for each vertex, with its edges to later ones. In a complete graph, those to one vertex are a column.
std::string draw_edges(const Picture& picture) {
  const Graph& graph = *picture.layout.graph;
  const bool is_complete = 2 * graph.edges.size() == graph.size() * (graph.size() - 1);
  const std::vector<std::string> entries = entries_of(picture, true);
  std::vector<std::vector<std::string>> rows(graph.size());
  for (const Cell cell : picture.layout.cells()) {
    const std::size_t vertex = graph.edges[cell].first;
    if (is_complete && rows[vertex].empty()) rows[vertex].resize(vertex);
    rows[vertex].push_back(entries[cell]);
  }
  std::erase(rows, std::vector<std::string>());
  const std::string text = columns_text(rows);
  const bool is_narrow =
      std::ranges::all_of(lines_of(text), [](const std::string& line) { return width_of(line) <= page_width; });
  return is_narrow && rows.size() <= most_table_rows ? text : draw_list(picture);
}

std::string draw_vertices(const Picture& picture) {
  const Layout& board = picture.layout;
  const std::vector<std::string> marks = entries_of(picture, false);
  const std::vector<std::vector<std::size_t>> neighbours = board.graph->neighbours();
  std::vector<std::vector<std::string>> rows{{"vertex", " mark", " neighbours"}};
  for (const Cell cell : board.cells()) {
    const Cells next(neighbours[cell].begin(), neighbours[cell].end());
    rows.push_back({board.names[cell], marks[cell], " " + board.list(next)});
  }
  return columns_text(rows);
}

std::string draw_grid(const Picture& picture) {
  const Layout& board = picture.layout;
  const std::vector<std::string> words = entries_of(picture, false);
  std::size_t longest = 0;
  for (const Mark& mark : picture.marks) longest = std::max(longest, width_of(mark.word));
  std::vector<std::string> headings;
  for (std::size_t column = 0; column < board.columns(); ++column) {
    headings.push_back(" " + picture.heading(Picture::Axis::column, column));
    longest = std::max(longest, headings.back().size() - 1);
  }
  const std::size_t width = longest + 2;
  std::size_t margin = 3;
  for (std::size_t row = 0; row < board.rows(); ++row)
    margin = std::max(margin, picture.heading(Picture::Axis::row, row).size() - 1);
  std::string head(margin + 5, ' ');
  for (const std::string& heading : headings) head += fmt::format("{:<{}}", heading, width);
  std::string text;
  for (std::size_t row = 0; row < board.rows() * board.layers(); ++row) {
    if (row % board.rows() == 0 && board.sides.size() > 2)
      text += fmt::format("    layer {}\n", picture.number(Picture::Axis::layer, row / board.rows()));
    if (row % board.rows() == 0) text += boost::trim_right_copy(head) + "\n";
    const std::size_t slant = board.form == Layout::Form::hexagons ? row * width / 2 : 0;
    std::string line =
        std::string(slant, ' ') +
        fmt::format("    {:<{}}", picture.heading(Picture::Axis::row, row % board.rows()), margin + 1);
    for (std::size_t column = 0; column < board.columns(); ++column)
      line += fmt::format("{:<{}}", words[row * board.columns() + column], width);
    text += boost::trim_right_copy(line) + "\n";
  }
  return text;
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

std::string figure_text(const Picture& picture) {
  const Layout& board = picture.layout;
  if (board.is_grid()) return draw_grid(picture);
  if (board.form == Layout::Form::edges) return draw_edges(picture);
  const std::optional<PlacedPicture> placed = placed_by_names(picture);
  if (!placed) return draw_list(picture);
  // Headings are read back only from r1 and c1 on, and a row as long as the list of cells in that list's order.
  const Picture& grid = placed->picture;
  const bool starts_at_one =
      grid.number(Picture::Axis::row, 0) == 1 && grid.number(Picture::Axis::column, 0) == 1;
  const bool is_like_a_list = grid.layout.columns() == board.size() && grid.layout.names != board.names;
  return starts_at_one && !is_like_a_list ? draw_grid(grid) : draw_list(picture);
}

std::string draw(const Picture& picture) {
  if (const std::optional<PlacedPicture> placed = placed_by_names(picture)) return draw_grid(placed->picture);
  const Layout& board = picture.layout;
  const bool lists_vertices = board.graph && board.form == Layout::Form::vertices && !board.is_grid();
  return lists_vertices && board.size() <= most_table_rows ? draw_vertices(picture) : figure_text(picture);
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
  return text + "\n" + figure_text(*exhibit.picture);
}

}  // namespace pairproof
