#include "checker/strip.hpp"

#include "checker/graph.hpp"

namespace checker {
namespace {

constexpr const char* known_strips =
    "for every n the checker knows tictactoe MxN, and domination, total-domination, edges and build on Pn, on "
    "Cn "
    "and on their products with a named graph";

// What stands for its length, n or m, or else nothing. A board with a side such as Kn has no name for any n.
char variable_of(const std::string& side) {
  const std::set<std::string> growing{"n", "Pn", "Cn", "m", "Pm", "Cm"};
  return growing.contains(side) ? side.back() : '\0';
}

}  // namespace

std::uint64_t reach_of_shape(const Line& line, const std::string& shape) {
  long reach = 0;
  for (const Point point : read_shape(line, shape)) reach = std::max({reach, point.row, point.column});
  return static_cast<std::uint64_t>(reach);
}

Strip::Strip(const Line& line) {
  const std::string& rule = line.word(1);
  if (rule == "tictactoe") {
    read_sides(line, 2);
    const std::string value = line.word(3).substr(line.word(3).find('=') + 1);
    reach = line.word(3).starts_with("k=") ? line.to_natural(value) - 1 : reach_of_shape(line, value);
    is_ring = line.words.back() == "torus";
    is_nested = !is_ring;
  } else if (rule == "build") {
    read_sides(line, 4);
    std::istringstream nothing;
    Reader no_list(nothing, line.file);
    std::vector<std::string> text;
    reach = read_graph(line, line.word(2), no_list, text).board.size();
    require(!is_ring, line, "build needs a path, not a cycle");
    is_nested = true;
  } else {
    require(rule == "domination" || rule == "total-domination" || rule == "edges", line, known_strips);
    read_sides(line, 3);
  }
  require<Exit::limit>(reach < max_cells, line, "a line is longer than any board");
}

void Strip::read_sides(const Line& line, std::size_t word) {
  sides_ = parts_of(line.word(word), 'x');
  for (std::size_t i = 1; i < line.words.size(); ++i) {
    if (i < word) before_ += line.words[i] + " ";
    if (i > word) after_ += " " + line.words[i];
  }
  require(sides_.size() <= 2 && std::ranges::count(sides_, 'n', variable_of) > 0, line, known_strips);
  has_m = std::ranges::count(sides_, 'm', variable_of) > 0;
  grows_both_ways = sides_.size() == 2 && std::ranges::count(sides_, '\0', variable_of) == 0;
  counts_rows_ = variable_of(sides_.back()) != 'n';
  is_ring = std::ranges::count(sides_, "Cn") > 0;
}

std::string Strip::sides_of(Size size) const {
  std::vector<std::string> sides = sides_;
  for (std::string& side : sides) {
    if (const char variable = variable_of(side))
      side.replace(side.size() - 1, 1, std::to_string(variable == 'n' ? size.n : size.m));
  }
  return joined(sides, "x");
}

std::pair<std::size_t, std::size_t> Strip::digits_in(const std::string& vertex) const {
  if (counts_rows_ && vertex.starts_with('r')) return {1, std::min(vertex.find('c'), vertex.size()) - 1};
  const std::size_t start = vertex.find_last_not_of("0123456789") + 1;
  return {start, vertex.size() - start};
}

std::uint64_t Strip::column(const Line& line, const std::string& cell) const {
  std::uint64_t last = 0;
  for (const std::string& vertex : parts_of(cell, '-')) {
    const auto [start, length] = digits_in(vertex);
    const std::uint64_t number = line.to_natural(vertex.substr(start, length));
    require(number >= 1 && number <= max_cells, line, "no board has the cell ", cell);
    last = std::max(last, number);
  }
  return last;
}

std::string Strip::shifted(const Line& line, const std::string& cell, std::int64_t columns,
                           std::uint64_t n) const {
  const auto length = static_cast<std::int64_t>(n);
  std::vector<std::string> vertices = parts_of(cell, '-');
  for (std::string& vertex : vertices) {
    std::int64_t number = static_cast<std::int64_t>(column(line, vertex)) + columns;
    if (is_ring) number = ((number - 1) % length + length) % length + 1;
    const auto [start, digits] = digits_in(vertex);
    vertex.replace(start, digits, std::to_string(number));
  }
  return joined(vertices, "-");
}

}  // namespace checker
