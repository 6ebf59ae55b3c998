// Builds a board from the names of its cells and the sets of them that win, within the limits on both.
#pragma once

#include <map>
#include <set>

#include "encoder/board/board.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

inline constexpr std::size_t max_name_bytes = 48;
inline constexpr const char* name_separators = " ,;|&{}\"";  // in a .pg file

// Throws InputError if it has a character that cannot be seen.
void require_visible_name(const std::string& name, const Origin& origin);

struct Row {
  std::vector<std::string> words;
  Origin origin;
};

class ListedBoard {
 public:
  [[nodiscard]] bool has(const std::string& name) const { return cells_.contains(name); }
  [[nodiscard]] Cell cell(const std::string& name, const Origin& origin) const;

  [[nodiscard]] const std::vector<Origin>& origins() const { return origins_; }  // by line

  void add_cell(const std::string& name, const Origin& origin);
  void add_line(const Row& row);  // a set that is there already is not added again
  Board finish(const Origin& origin);

 private:
  Board board_;
  std::map<std::string, Cell> cells_;
  std::set<Cells> lines_;
  std::vector<Origin> origins_;
};

}  // namespace pairproof
