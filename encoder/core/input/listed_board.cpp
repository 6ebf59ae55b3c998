#include "encoder/core/input/listed_board.hpp"

#include "encoder/core/input/grid.hpp"

namespace pairproof {

void require_visible_name(const std::string& name, const Origin& origin) {
  if (visible(name) == name) return;
  throw InputError(origin, "the name \"{}\" has a character that cannot be seen; delete it", visible(name));
}

void ListedBoard::add_cell(const std::string& name, const Origin& origin) {
  if (has(name)) throw InputError(origin, "cell {} is listed twice", cite(name));
  // Such a name would be read as a comment, a section or a table rule on some other line.
  if (name.starts_with('#') || name.find('%') != std::string::npos || is_rule(name)) {
    throw InputError(origin,
                     "{} is no cell name; a comment starts with \"# \", and a .pg file needs that extension",
                     cite(name));
  }
  require_visible_name(name, origin);
  if (name.find_first_of(name_separators) != std::string::npos)
    throw InputError(origin, "{} is no cell name, since it would be read as several", cite(name));
  if (name.size() > max_name_bytes)
    throw InputError(origin, "the name {} exceeds the limit of {} bytes", cite(name), max_name_bytes);
  if (cells_.size() == max_cells) throw InputError(origin, "the game exceeds the limit of {} cells", max_cells);
  cells_.emplace(name, Cell(cells_.size()));
  board_.names.push_back(name);
}

void ListedBoard::add_line(const Row& row) {
  std::set<Cell> distinct;
  for (const std::string& name : row.words) {
    if (!distinct.insert(cell(name, row.origin)).second)
      throw InputError(row.origin, "cell {} stands twice in this set", cite(name));
  }
  const Cells cells(distinct.begin(), distinct.end());
  if (!lines_.insert(cells).second) return;
  if (lines_.size() > max_lines)
    throw InputError(row.origin, "the game exceeds the limit of {} lines", max_lines);
  board_.lines.push_back({cells, "set", lines_.size()});
  origins_.push_back(row.origin);
}

Board ListedBoard::finish(const Origin& origin) {
  if (lines_.empty()) throw InputError({origin.name}, "the game has no winning set");
  return std::move(board_);
}

Cell ListedBoard::cell(const std::string& name, const Origin& origin) const {
  if (!has(name)) throw InputError(origin, "{} is not among the #positions", cite(name));
  return cells_.at(name);
}

}  // namespace pairproof
