#include "encoder/positional/solver/grid_cover.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace pairproof::positional {
namespace {

constexpr std::size_t max_grids = 200'000;
constexpr std::size_t max_listing_steps = 50'000'000;

// Gives each line two free cells of its own, as far as that can be done. Unlike a library's matching it is
// mended, and not made anew, when lines and cells are taken away.
class Seating {
 public:
  Seating(const Board& board, const Position& position) : board_(&board), lacking_(board.lines.size()) {
    for (const char mark : position) owner_.push_back(mark == '.' ? vacant : gone);
    for (std::size_t line = 0; line < lacking_.size(); ++line) {
      const bool is_open =
          std::ranges::none_of(board.lines[line].cells, [&](Cell cell) { return position[cell] == 'O'; });
      waiting_.push_back(is_open);
      lacking_[line] = is_open ? 2 : 0;
    }
    fill();
  }

  [[nodiscard]] std::size_t shortage() const { return shortage_; }

  [[nodiscard]] bool has(std::span<const std::uint32_t> lines, std::span<const Cell> cells) const {
    return std::ranges::all_of(lines, [&](std::size_t line) { return waiting_[line]; }) &&
           std::ranges::none_of(cells, [&](Cell cell) { return owner_[cell] == gone; });
  }

  void remove(std::span<const std::uint32_t> lines, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      if (owner_[cell] != vacant) ++lacking_[owner_[cell]];
      owner_[cell] = gone;
    }
    for (const std::size_t line : lines) {
      for (const Cell cell : cells_of(line)) owner_[cell] = vacant;
      waiting_[line] = false;
      lacking_[line] = 0;
    }
    fill();
  }

  [[nodiscard]] Sets pairs() const {
    Sets all;
    for (std::size_t line = 0; line < waiting_.size(); ++line) {
      if (waiting_[line]) all.push_back(cells_of(line));
    }
    return all;
  }

 private:
  static constexpr std::size_t vacant = max_lines;
  static constexpr std::size_t gone = max_lines + 1;

  [[nodiscard]] Cells cells_of(std::size_t line) const {
    Cells own = board_->lines[line].cells;
    std::erase_if(own, [&](Cell cell) { return owner_[cell] != line; });
    return own;
  }

  void fill() {
    shortage_ = 0;
    std::vector<bool> asked(lacking_.size());  // a line that was asked in vain stays so until a seat changes
    for (std::size_t line = 0; line < lacking_.size(); ++line) {
      while (lacking_[line] > 0 && seat(line, asked)) {
        --lacking_[line];
        asked.assign(asked.size(), false);
      }
      shortage_ += lacking_[line];
    }
  }

  // One more cell for the line: a vacant one, or one whose owner finds another.
  bool seat(std::size_t line, std::vector<bool>& asked) {
    if (asked[line]) return false;
    asked[line] = true;
    const Cells& cells = board_->lines[line].cells;
    auto found = std::ranges::find_if(cells, [&](Cell cell) { return owner_[cell] == vacant; });
    if (found == cells.end())
      found = std::ranges::find_if(
          cells, [&](Cell cell) { return owner_[cell] != gone && seat(owner_[cell], asked); });
    if (found == cells.end()) return false;
    owner_[*found] = line;
    return true;
  }

  const Board* board_;
  std::vector<std::size_t> owner_;    // by cell
  std::vector<std::size_t> lacking_;  // by line
  std::vector<bool> waiting_;         // by line: it is open, and in no grid
  std::size_t shortage_ = 0;
};

using Crossings = std::map<std::uint32_t, Cell>;  // of one line, with those that share exactly one cell with it

std::vector<Crossings> crossings_of(const Board& board, std::size_t& steps) {
  std::vector<std::vector<std::uint32_t>> through(board.size());
  for (std::uint32_t line = 0; line < board.lines.size(); ++line) {
    for (const Cell cell : board.lines[line].cells) through[cell].push_back(line);
  }
  std::vector<Crossings> all(board.lines.size());
  for (std::size_t line = 0; line < all.size() && steps < max_listing_steps; ++line) {
    std::map<std::uint32_t, Cells> shared;
    for (const Cell cell : board.lines[line].cells) {
      for (const std::uint32_t other : through[cell]) shared[other].push_back(cell);
      constexpr std::size_t steps_for_a_map = 20;
      steps += steps_for_a_map * through[cell].size();
    }
    for (const auto& [other, cells] : shared) {
      if (other != line && cells.size() == 1) all[line].emplace(other, cells[0]);
    }
  }
  return all;
}

// Nothing if two of the nine are one cell.
std::optional<GridCover::Grid::Nine> cells_of_grid(const std::vector<Crossings>& crossings,
                                                   const GridCover::Grid::Lines& lines) {
  GridCover::Grid::Nine cells{};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells.at(i) = crossings[lines.at(3 + i % 3)].at(lines.at(i / 3));
    if (std::count(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(i), cells.at(i)) > 0)
      return std::nullopt;
  }
  return cells;
}

template <class Item, class Use>
void for_each_three(const std::vector<Item>& items, Use use) {
  for (std::size_t a = 0; a < items.size(); ++a) {
    for (std::size_t b = a + 1; b < items.size(); ++b) {
      for (std::size_t c = b + 1; c < items.size(); ++c) {
        if (!use(items[a], items[b], items[c])) return;
      }
    }
  }
}

}  // namespace

// Each grid is listed once, from its first line.
void GridCover::list_grids() {
  std::vector<Grid>& grids = grids_.emplace();
  std::size_t steps = 0;
  const std::vector<Crossings> crossings = crossings_of(board_, steps);
  const auto goes_on = [&] { return ++steps < max_listing_steps && grids.size() < max_grids; };
  for (std::uint32_t first = 0; first < crossings.size(); ++first) {
    deadline_.check();
    std::vector<std::uint32_t> later;
    for (const auto& [line, cell] : crossings[first]) {
      if (line > first) later.push_back(line);
    }
    for_each_three(later, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
      const Crossings& own = crossings[first];
      if (own.at(a) == own.at(b) || own.at(a) == own.at(c) || own.at(b) == own.at(c)) return goes_on();
      std::vector<std::uint32_t> across;
      for (const auto& [line, cell] : crossings[a]) {
        ++steps;
        if (line > first && crossings[b].contains(line) && crossings[c].contains(line)) across.push_back(line);
      }
      for (std::size_t second = 0; second < across.size(); ++second) {
        for (std::size_t third = second + 1; third < across.size() && goes_on(); ++third) {
          const Grid::Lines lines{first, across[second], across[third], a, b, c};
          if (const std::optional<Grid::Nine> cells = cells_of_grid(crossings, lines))
            grids.push_back({lines, *cells});
        }
      }
      return goes_on();
    });
  }
}

std::optional<Sets> GridCover::find(const Position& position, std::size_t tries) {
  if (!grids_) list_grids();
  const Seating without_grids(board_, position);
  std::vector<const Grid*> usable;
  for (const Grid& grid : grids_.value()) {
    if (without_grids.has(grid.lines, grid.cells)) usable.push_back(&grid);
  }
  for (std::size_t round = 0; round < tries && !usable.empty(); ++round) {
    deadline_.check();
    // std::shuffle differs from library to library.
    for (std::size_t i = 1; i < usable.size(); ++i) std::swap(usable[i], usable[random_() % (i + 1)]);
    Seating seating = without_grids;
    Sets sets;
    for (const Grid* grid : usable) {
      if (seating.shortage() == 0) break;
      if (!seating.has(grid->lines, grid->cells)) continue;
      Seating after = seating;
      after.remove(grid->lines, grid->cells);
      if (after.shortage() >= seating.shortage()) continue;
      seating = std::move(after);
      const auto& at = grid->cells;
      for (std::size_t i = 0; i < 3; ++i) sets.push_back({at.at(3 * i), at.at(3 * i + 1), at.at(3 * i + 2)});
      for (std::size_t i = 0; i < 3; ++i) sets.push_back({at.at(i), at.at(3 + i), at.at(6 + i)});
    }
    if (seating.shortage() > 0) continue;
    for (Cells& set : sets) std::sort(set.begin(), set.end());
    std::ranges::copy(seating.pairs(), std::back_inserter(sets));
    return sets;
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
