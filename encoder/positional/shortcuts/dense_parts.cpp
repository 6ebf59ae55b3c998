// A cell's weight in a part is that of its lines there, in the potential of Erdős and Selfridge, and a part is
// as dense as its lightest cell. The candidates come from peeling the board, and from growing one line.
#include "encoder/positional/shortcuts/dense_parts.hpp"

#include <map>
#include <utility>

namespace pairproof::positional {
namespace {

constexpr std::size_t max_part_cells = 512;  // on more, a search is too slow to be a shortcut
constexpr std::size_t min_part_cells = 6;
constexpr double ratio_of_parts = 0.83;
// Cells of equal weight are peeled together, which keeps the symmetry, unless they are more than one in so
// many.
constexpr std::size_t share_peeled_at_once = 6;

// Some of the open lines, with their cells.
class WeighedPart {
 public:
  explicit WeighedPart(const Game& game)
      : lines(game.open_lines(game.start)),
        through(lines_by_cell(lines, game.board.size())),
        is_in_(lines.size()),
        weights_(game.board.size()) {}

  void set_line(std::size_t line, bool is_in) {
    if (is_in_[line] == is_in) return;
    is_in_[line] = is_in;
    const std::uint64_t weight = potential_weight(lines[line].size());
    for (const Cell cell : lines[line]) {
      by_weight_.erase({weights_[cell], cell});
      weights_[cell] = is_in ? weights_[cell] + weight : weights_[cell] - weight;
      if (weights_[cell] > 0) by_weight_.emplace(weights_[cell], cell);
    }
  }

  [[nodiscard]] std::size_t size() const { return by_weight_.size(); }
  [[nodiscard]] std::uint64_t density() const { return by_weight_.begin()->first; }
  // At most so many of the cells that weigh no more.
  [[nodiscard]] Cells cells(std::uint64_t weight = ~std::uint64_t{0}, std::size_t most = max_cells) const {
    Cells some;
    for (const auto& [own, cell] : by_weight_) {
      if (own > weight || some.size() == most) break;
      some.push_back(cell);
    }
    std::sort(some.begin(), some.end());
    return some;
  }

  Sets lines;
  Incidence through;

 private:
  std::vector<bool> is_in_;
  std::vector<std::uint64_t> weights_;
  std::set<std::pair<std::uint64_t, Cell>> by_weight_;
};

// Keeps the densest part in each range of sizes, and of those the smallest.
class PartChoice {
 public:
  explicit PartChoice(std::size_t cells) {
    const auto shrunk = [](std::size_t size) {
      return static_cast<std::size_t>(ratio_of_parts * static_cast<double>(size));
    };
    for (std::size_t most = std::min(shrunk(cells), max_part_cells); most >= min_part_cells;
         most = shrunk(most))
      best_[most] = {};
  }

  [[nodiscard]] bool has_room_for(std::size_t cells) const { return best_.lower_bound(cells) != best_.end(); }

  void offer(const WeighedPart& part) {
    if (part.size() == 0 || !has_room_for(part.size())) return;
    Best& best = best_.lower_bound(part.size())->second;
    if (part.density() > best.density || (part.density() == best.density && part.size() < best.cells.size()))
      best = {part.density(), part.cells()};
  }

  // One that is less dense than a smaller one has nothing to add.
  [[nodiscard]] std::vector<Cells> parts() const {
    std::vector<Cells> all;
    std::uint64_t densest = 1;
    for (const auto& [most, best] : best_) {
      if (best.density >= densest) all.push_back(best.cells);
      densest = std::max(densest, best.density);
    }
    return all;
  }

 private:
  struct Best {
    std::uint64_t density = 0;
    Cells cells;
  };
  std::map<std::size_t, Best> best_;  // by the largest size of the range
};

// Returns a line of the densest part that it meets.
std::size_t peel(WeighedPart& part, PartChoice& choice) {
  std::pair<std::uint64_t, Cell> densest;
  while (part.size() > 0) {
    const std::size_t most = part.size() / share_peeled_at_once;
    Cells lightest = part.cells(part.density(), most + 1);
    if (lightest.size() > most) lightest.resize(1);
    densest = std::max(densest, {part.density(), lightest[0]});
    for (const Cell cell : lightest) {
      for (const std::size_t line : part.through[cell]) part.set_line(line, false);
    }
    choice.offer(part);
  }
  return part.through[densest.second].at(0);
}

// The next line is one that meets the part, and needs the fewest new cells.
void grow(WeighedPart& part, std::size_t first_line, PartChoice& choice) {
  std::vector<bool> is_taken(part.through.size());
  std::vector<std::size_t> missing;
  for (const Cells& line : part.lines) missing.push_back(line.size());
  std::set<std::pair<std::size_t, std::size_t>> waiting{{missing[first_line], first_line}};
  while (!waiting.empty() && choice.has_room_for(part.size())) {
    for (const Cell cell : part.lines[waiting.begin()->second]) {
      if (is_taken[cell]) continue;
      is_taken[cell] = true;
      for (const std::size_t line : part.through[cell]) {
        waiting.erase({missing[line]--, line});
        if (missing[line] > 0) waiting.emplace(missing[line], line);
        part.set_line(line, missing[line] == 0);
      }
    }
    choice.offer(part);
  }
}

}  // namespace

std::vector<Cells> dense_parts(const Game& game) {
  WeighedPart part(game);
  for (std::size_t line = 0; line < part.lines.size(); ++line) part.set_line(line, true);
  if (part.size() == 0) return {};
  const Cells all = part.cells();
  PartChoice choice(part.size());
  grow(part, peel(part, choice), choice);
  std::vector<Cells> parts = choice.parts();
  if (all.size() <= max_part_cells) parts.push_back(all);
  return parts;
}

}  // namespace pairproof::positional
