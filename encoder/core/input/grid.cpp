#include "encoder/core/input/grid.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace pairproof {
namespace {

constexpr std::size_t letters_in_alphabet = 26;

bool is_heading(const Word& word, Headings style, char axis, std::size_t index) {
  const std::string text = boost::to_lower_copy(word.text);
  if (style == Headings::as_printed) return text == fmt::format("{}{}", axis, index + 1);
  if (style == Headings::numbers) return text == std::to_string(index + 1);
  return style == Headings::letters && index < letters_in_alphabet &&
         text == std::string(1, static_cast<char>('a' + index));
}

Headings style_of(const Word& first, char axis) {
  for (const Headings style : {Headings::as_printed, Headings::letters, Headings::numbers}) {
    if (is_heading(first, style, axis, 0)) return style;
  }
  return Headings::none;
}

// The grid whose column headings are the first of `rows`, if it is as large as the board or one of its layers.
std::optional<GridRows> headed_grid(std::span<const Words> rows, const Layout& board) {
  if (rows.size() < 2) return std::nullopt;
  const std::span<const Word> top = std::span(rows[0]).subspan(rows[0][0].text.empty() ? 1 : 0);
  if (top.empty()) return std::nullopt;
  GridRows grid{{}, style_of(top[0], 'c'), style_of(rows[1][0], 'r')};
  for (std::size_t column = 0; column < top.size(); ++column) {
    if (!is_heading(top[column], grid.of_columns, 'c', column)) return std::nullopt;
  }
  for (const Words& row : rows.subspan(1)) {
    if (row.size() != top.size() + 1 || !is_heading(row[0], grid.of_rows, 'r', grid.rows.size())) break;
    grid.rows.emplace_back(row.begin() + 1, row.end());
  }
  // Letters and numbers are common labels, so they are headings only if what they head has the right size.
  const bool fits = board.is_grid() ? top.size() == board.columns() && grid.rows.size() == board.rows()
                                    : top.size() * grid.rows.size() == board.size();
  const bool is_printed = grid.of_columns == Headings::as_printed && grid.of_rows == Headings::as_printed;
  if (grid.rows.empty() || (!fits && !is_printed)) return std::nullopt;
  return grid;
}

std::vector<Words> in_groups(const Words& words, std::size_t size) {
  std::vector<Words> groups;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i % size == 0) groups.emplace_back();
    groups.back().push_back(words[i]);
  }
  return groups;
}

bool is_list(const std::vector<Words>& rows, const Layout& board) {
  return !board.is_grid() || (rows.size() == 1 && rows[0].size() == board.size());
}

// Why the rows are no whole number of grids, if they are not.
std::optional<InputError> misfit(const std::vector<Words>& rows, const Layout& board) {
  std::size_t entries = 0;
  for (const Words& row : rows) entries += row.size();
  if (is_list(rows, board)) {
    if (entries % board.size() == 0) return std::nullopt;
    return InputError(rows[0][0].origin, "there are {} entries, but the game has {} cells", entries,
                      board.size());
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t top = rows[i - i % board.rows()].size();
    if (rows[i].size() == top && top % board.columns() == 0) continue;
    if (rows[i].size() > 1 &&
        is_among(boost::to_lower_copy(rows[i][0].text), "case diagram figure table opening")) {
      return InputError(rows[i][0].origin,
                        "this is no row of the grid; if it is a caption, start it with \"# \"");
    }
    return InputError(
        rows[i][0].origin, "row {} of the grid has {} entries, but the board has {} columns{}", i + 1,
        rows[i].size(), board.columns(),
        rows[i].size() < board.columns() ? "; an empty entry counts only in LaTeX or a wiki table" : "");
  }
  if (rows.size() % board.rows() == 0 && entries % board.size() == 0) return std::nullopt;
  return InputError(rows.back()[0].origin, "the grid has {} rows, but the board has {}", rows.size(),
                    board.rows() * board.layers());
}

bool is_empty_entry(const Word& word) { return word.text.empty(); }

// Whether every empty entry is in a gap: at the edge of a row, or between whole grids.
bool has_only_gaps(const std::vector<Words>& rows, const Layout& board) {
  std::size_t rows_above = 0;
  for (const Words& row : rows) {
    std::size_t words_before = 0;
    for (const Word& word : row) {
      if (!is_empty_entry(word)) ++words_before;
      if (is_empty_entry(word) && board.is_grid() && words_before % board.columns() != 0) return false;
    }
    if (words_before > 0) ++rows_above;
    if (words_before == 0 && rows_above % board.rows() != 0) return false;
  }
  return true;
}

// An empty entry is a cell, unless the grids are whole without it and it only sets them apart.
std::vector<Words> without_gaps(const std::vector<Words>& rows, const Layout& board) {
  std::vector<Words> full = without_empty_entries(rows);
  const bool are_gaps = !full.empty() && !misfit(full, board) &&
                        (misfit(rows, board) || (board.is_grid() && has_only_gaps(rows, board)));
  return are_gaps ? full : rows;
}

// Each label stands twice, and no piece has a letter after f, so a row with so many other words is none of a
// grid.
void drop_titles(std::vector<Words>& rows) {
  constexpr std::size_t shortest_word = 3;
  std::map<std::string, std::size_t> uses;
  for (const Words& row : rows) {
    for (const Word& word : row) ++uses[word.text];
  }
  const auto is_prose = [&](const Word& word) {
    const std::string text = boost::to_lower_copy(word.text);
    return uses[word.text] == 1 && text.size() >= shortest_word &&
           text.find_first_of("0123456789\\") == std::string::npos &&
           text.find_first_of("ghijklmnopqrstuvwxyz") != std::string::npos;
  };
  const auto is_title = [&](const Words& row) {
    const auto words = std::ranges::count_if(row, is_prose);
    return words > 0 && 2 * words >= std::ssize(row) - std::ranges::count_if(row, is_empty_entry);
  };
  const auto grid = std::ranges::find_if_not(rows, is_title);
  if (grid != rows.end()) rows.erase(rows.begin(), grid);
}

}  // namespace

GridRows read_grid_rows(const Source& source, const Layout& board) {
  std::vector<Words> rows = read_table(source);
  if (rows.empty()) throw InputError(source.origin, "expected a grid, but there is nothing");
  const bool is_printout =
      rows[0][0].text == "Game:";  // all that pairproof printed, with prose around the grids
  if (!is_printout) drop_titles(rows);
  GridRows found;
  for (std::size_t top = 0; top < rows.size(); ++top) {
    if (const std::optional<GridRows> grid = headed_grid(std::span(rows).subspan(top), board)) {
      if (found.of_columns != Headings::none && found.of_columns != grid->of_columns)
        throw InputError(rows[top][0].origin, "the columns of this grid are not headed like those before it");
      found.rows.insert(found.rows.end(), grid->rows.begin(), grid->rows.end());
      found.of_columns = grid->of_columns;
      found.of_rows = grid->of_rows;
      top += grid->rows.size();
    } else if (!is_printout) {
      found.rows.push_back(rows[top]);
    }
  }
  if (found.rows.empty())
    throw InputError(source.origin, "after \"Game:\", expected a grid headed c1 c2 ... and r1 r2 ...");
  return found;
}

bool has_shape_of(const std::vector<Words>& rows, const Layout& board) {
  return !misfit(without_gaps(rows, board), board);
}

std::vector<Words> cut_into_grids(const std::vector<Words>& written, const Layout& board) {
  const std::vector<Words> rows = without_gaps(written, board);
  if (const std::optional<InputError> error = misfit(rows, board)) throw InputError(*error);
  Words words;
  if (is_list(rows, board)) {
    for (const Words& row : rows) words.insert(words.end(), row.begin(), row.end());
    return in_groups(words, board.size());
  }
  for (std::size_t top = 0; top < rows.size(); top += board.rows()) {
    for (std::size_t left = 0; left < rows[top].size(); left += board.columns()) {
      for (std::size_t i = 0; i < board.rows() * board.columns(); ++i)
        words.push_back(rows[top + i / board.columns()][left + i % board.columns()]);
    }
  }
  return in_groups(words, board.size());
}

Words read_grid(const Source& source, const Layout& board) {
  const std::vector<Words> grids = cut_into_grids(read_grid_rows(source, board).rows, board);
  if (grids.size() == 1) return grids[0];
  throw InputError(grids[1][0].origin, "the grid has {} entries, but the board has {} cells",
                   grids.size() * board.size(), board.size());
}

}  // namespace pairproof
