#include "encoder/positional/strips/middles.hpp"

#include <utility>

#include "encoder/positional/plane/covering.hpp"
#include "encoder/positional/strips/caps.hpp"
#include "encoder/support/needless.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t most_jagged = 8;  // columns, between the ends of a tile's border

// One period of a strip, far from both ends.
class Stretch {
 public:
  Stretch(StripBoards& boards, std::size_t width)
      : period(width),
        base(boards.strip.reach + 2),
        board(boards.at(std::max(base + width + 2 * boards.strip.reach + most_jagged, boards.last_stone))),
        boards_(boards) {
    for (const Line& line : board.game.board.lines) {
      const std::size_t first = board.first_column(line.cells);
      if (first >= base && first < base + period) lines.push_back(line.cells);
    }
  }

  std::size_t period, base;  // it starts in that column
  const StripBoard& board;
  Sets lines;  // that start in it

  [[nodiscard]] Cells shifted(const Cells& cells, long periods) const {
    return board.find(boards_.shifted(board.names(cells), periods * static_cast<long>(period))).value();
  }
  // The copy that starts in the stretch.
  [[nodiscard]] Cells own(const Cells& cells) const {
    return shifted(cells, -static_cast<long>((board.first_column(cells) - base) / period));
  }
  [[nodiscard]] Middle middle(const Sets& sets) const {
    Cells cells;
    for (const Cells& set : sets) cells.insert(cells.end(), set.begin(), set.end());
    if (cells.empty()) return {period};
    const std::size_t start = board.first_column(cells);
    return {period, board.names(sets), start, board.last_column(cells) + 1 - start};
  }

 private:
  const StripBoards& boards_;
};

// Pairs within one period make the simplest caps, and those of neighbours in a line the easiest formula.
enum class Reach { within_period, next_in_line, any };

std::optional<Sets> pair_up(const Stretch& stretch, Reach reach, const Trial& trial) {
  std::map<Cells, std::vector<std::size_t>> served;  // the lines of each pair
  for (std::size_t line = 0; line < stretch.lines.size(); ++line) {
    const Cells& cells = stretch.lines[line];
    for (std::size_t second = 1; second < cells.size(); ++second) {
      for (std::size_t first = reach == Reach::next_in_line ? second - 1 : 0; first < second; ++first) {
        const Cells pair = stretch.own({cells[first], cells[second]});
        if (reach == Reach::within_period && stretch.board.last_column(pair) >= stretch.base + stretch.period)
          continue;
        if (stretch.own({pair[0]}) == stretch.own({pair[1]})) continue;
        if (std::ranges::count(served[pair], line) == 0) served[pair].push_back(line);
      }
    }
  }
  sat::Formula formula;
  const sat::Literals chosen = formula.fresh(served.size());
  std::vector<sat::Literals> in_line(stretch.lines.size());
  std::map<Cells, sat::Literals> on_cell;
  auto literal = chosen.begin();
  for (const auto& [pair, lines] : served) {
    for (const std::size_t line : lines) in_line[line].push_back(*literal);
    for (const Cell cell : pair) on_cell[stretch.own({cell})].push_back(*literal);
    ++literal;
  }
  for (const sat::Literals& pairs : in_line) formula.add(pairs);
  for (const auto& [cell, pairs] : on_cell) formula.at_most_one(pairs);
  constexpr std::size_t first_conflicts = 500;
  const std::optional<sat::Model> model =
      try_to_satisfy(formula, static_cast<int>(first_conflicts * trial.effort()), trial.deadline);
  if (!model) return std::nullopt;

  Sets pairs;
  std::vector<std::vector<std::size_t>> lines_of_pairs;
  literal = chosen.begin();
  for (const auto& [pair, lines] : served) {
    if (!(*model)[*literal++]) continue;
    pairs.push_back(pair);
    lines_of_pairs.push_back(lines);
  }
  Sets needed;
  for (const std::size_t pair : without_needless(lines_of_pairs, stretch.lines.size()))
    needed.push_back(pairs[pair]);
  return needed;
}

using Border = std::vector<std::size_t>;  // by row: how far it is to the right

std::vector<Border> borders_of(std::size_t rows) {
  std::vector<Border> borders;
  const auto add = [&](const auto& offset) {
    Border border;
    for (std::size_t row = 0; row < rows; ++row)
      border.push_back(std::min<std::size_t>(offset(row), most_jagged));
    if (std::ranges::count(borders, border) == 0) borders.push_back(border);
  };
  add([](std::size_t) { return 0U; });
  add([](std::size_t row) { return row % 2; });
  add([&](std::size_t row) { return std::min(row, rows - 1 - row); });
  add([&](std::size_t row) { return 2 * row / rows; });
  add([](std::size_t row) { return row; });
  return borders;
}

// What the tile has of each line that is left to it.
Sets traces_in_tile(const Stretch& stretch, const Border& border, bool prefers_later) {
  const StripBoard& board = stretch.board;
  const std::size_t period = stretch.period;
  Sets traces;
  for (const Cells& line : stretch.lines) {
    std::map<long, Cells> by_tile;
    for (const Cell cell : line) {
      const std::size_t ahead =
          board.column[cell] + most_jagged * period - stretch.base - border[board.row[cell]];
      by_tile[static_cast<long>(ahead / period) - static_cast<long>(most_jagged)].push_back(cell);
    }
    const auto& [tile, trace] = *std::ranges::max_element(by_tile, {}, [&](const auto& entry) {
      return std::pair(entry.second.size(), prefers_later ? entry.first : -entry.first);
    });
    traces.push_back(stretch.shifted(trace, -tile));
  }
  return traces;
}

}  // namespace

void for_each_periodic_pairing(Trial& trial, const VisitMiddle& visit) {
  constexpr std::size_t first_periods = 8;
  for (std::size_t period = 1; period <= first_periods * (trial.round + 1) && trial.ledger.wants_any();
       ++period) {
    const Stretch stretch(trial.boards, period);
    for (const Reach reach : {Reach::within_period, Reach::next_in_line, Reach::any}) {
      const std::optional<Sets> pairs = pair_up(stretch, reach, trial);
      if (!pairs) continue;
      visit(stretch.middle(*pairs));
      break;
    }
  }
}

void for_each_tile(Trial& trial, const VisitMiddle& visit) {
  // The narrowest tile that O wins is barely won, and a wider one often has a far shorter proof.
  constexpr std::size_t short_enough = 5000, widths_compared = 3;
  const std::size_t widest = trial.boards.strip.reach + 3 + 2 * trial.round;
  std::multimap<std::size_t, Middle> won;  // by the bytes of their proofs
  for (std::size_t width = 1, since_first = 0; width <= widest && trial.ledger.wants_any(); ++width) {
    const Stretch stretch(trial.boards, width);
    for (const Border& border : borders_of(stretch.board.rows)) {
      for (const bool prefers_later : {false, true}) {
        const std::optional<Sets> sets = trial.promise(traces_in_tile(stretch, border, prefers_later));
        if (!sets) continue;
        const Middle middle = stretch.middle(*sets);
        won.emplace(promises_kept({.middle = middle.sets}, trial.deadline).value().size(), middle);
      }
    }
    if (won.empty() || (won.begin()->first > short_enough && ++since_first < widths_compared && width < widest))
      continue;
    for (const auto& [bytes, middle] : std::exchange(won, {})) visit(middle);
  }
}

}  // namespace pairproof::positional
