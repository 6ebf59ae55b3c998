#include "checker/board.hpp"

#include <algorithm>

namespace checker {

void Board::add_cell(const Place& where, const std::string& name) {
  require<Exit::limit>(size() < max_cells, where, "more than the limit of ", max_cells, " cells");
  const bool is_new = by_name_.emplace(name, Cell{size()}).second;
  require(is_new, where, "two cells are called ", name);
  cells_.push_back(Cell{size()});
  names_.push_back(name);
}

void Board::add_line(const Place& where, Cells cells, const std::string& kind) {
  std::sort(cells.begin(), cells.end());
  require(std::ranges::adjacent_find(cells) == cells.end(), where, "a line has a cell twice");
  if (line_set_.contains(cells)) return;
  line_set_.insert(cells);
  require<Exit::limit>(lines_.size() < max_lines, where, "more than the limit of ", max_lines, " lines");
  lines_.push_back(std::move(cells));
  line_names_.push_back(kind + "-" + std::to_string(++kinds_[kind]));
}

std::string Board::names(const Cells& cells) const {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + name(cell);
  return text;
}

Cell Board::cell(const Place& where, const std::string& name) const {
  require(by_name_.contains(name), where, "there is no cell ", name);
  return by_name_.at(name);
}

Cells Board::read_cells(const Line& line, std::size_t first) const {
  Cells result;
  for (std::size_t i = first; i < line.words.size(); ++i) result.push_back(cell(line, line.words[i]));
  return result;
}

std::string Board::describe_lines() const {
  std::string text;
  for (const auto& [kind, count] : kinds_) {
    text += join(text.empty() ? "" : ", ", count, ' ', kind, count == 1 ? "" : "s");
  }
  return join(lines_.size(), " winning lines (", text, ")");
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
