#include "checker/board.hpp"

#include <algorithm>

namespace checker {

Cells sorted_line(const Place& where, Cells cells) {
  std::stable_sort(cells.begin(), cells.end());  // unlike sort, it is quick on a line that wraps
  require(std::ranges::adjacent_find(cells) == cells.end(), where, "a line has a cell twice");
  return cells;
}

void Board::add_cell(const Place& where, const std::string& name) {
  require<Exit::limit>(size() < max_cells, where, "more than the limit of ", max_cells, " cells");
  const bool is_new = by_name_.emplace(name, Cell{size()}).second;
  require(is_new, where, "two cells are called ", name);
  cells_.push_back(Cell{size()});
  names_.push_back(name);
}

void Board::add_line(const Place& where, Cells cells, const std::string& kind) {
  cells = sorted_line(where, std::move(cells));
  const bool is_new = line_set_.insert(cells).second;
  if (!is_new) return;
  require<Exit::limit>(lines_.size() < max_lines, where, "more than the limit of ", max_lines, " lines");
  cells_in_lines_ += cells.size();
  lines_.push_back(std::move(cells));
  line_names_.push_back(kind + "-" + std::to_string(++kinds_[kind]));
}

Board Board::without_lines() const {
  Board bare;
  for (const std::string& name : names_) bare.add_cell({}, name);
  return bare;
}

std::string Board::names(const Cells& cells) const {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + name(cell);
  return text;
}

Cell Board::cell(const Place& where, const std::string& name) const {
  const auto found = by_name_.find(name);
  require(found != by_name_.end(), where, "there is no cell ", name);
  return found->second;
}

Cells Board::read_cells(const Line& line, std::size_t first) const {
  Cells result;
  for (std::size_t i = first; i < line.words.size(); ++i) result.push_back(cell(line, line.words[i]));
  return result;
}

std::string Board::describe_lines() const {
  std::vector<std::string> kinds;
  for (const auto& [kind, count] : kinds_) kinds.push_back(counted(count, kind));
  if (lines_.empty()) return "no winning line at all";
  return join(counted(lines_.size(), "winning line"), " (", joined(kinds, ", "), ")");
}

std::string Board::draw(const std::vector<std::string>& words) const {
  std::string text;
  if (columns == 0) {
    std::map<std::string, Cells> marked;
    for (const Cell cell : cells_) marked[words[cell]].push_back(cell);
    marked.erase(".");
    for (const auto& [word, some] : marked) text += join("    ", word, " on ", names(some), '\n');
    return text.empty() ? "    nothing on any cell\n" : text;
  }
  const std::size_t width =
      std::ranges::max(words, {}, [](const std::string& word) { return word.size(); }).size();
  const std::size_t layer = rows * columns;
  for (const Cell cell : cells_) {
    if (size() > layer && cell % layer == 0) text += join("    layer ", cell / layer + 1, '\n');
    text += (cell % columns == 0 ? "    " : " ") + words[cell];
    text += (cell + 1) % columns == 0 ? "\n" : std::string(width - words[cell].size(), ' ');
  }
  return text;
}

bool Board::maps_to_line(const Permutation& map, Cells line) const {
  for (Cell& cell : line) cell = Cell{map[cell]};
  std::sort(line.begin(), line.end());
  return line_set_.contains(line);
}

Permutation Board::read_symmetry(const Line& line, std::size_t first) const {
  const Cells images = read_cells(line, first);
  Permutation map(images.begin(), images.end());
  const bool is_permutation = map.size() == size() && std::set(map.begin(), map.end()).size() == size();
  require(is_permutation, line, "a symmetry must name each cell once");
  for (const Cells& cells : lines_) {
    require(maps_to_line(map, cells), line, "false symmetry: it maps a line to no line");
  }
  return map;
}

}  // namespace checker
