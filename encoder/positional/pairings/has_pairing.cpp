#include "encoder/positional/pairings/has_pairing.hpp"

#include <map>

#include "encoder/positional/pairings/pair_walk.hpp"
#include "encoder/support/errors.hpp"
#include "encoder/support/needless.hpp"

namespace pairproof::positional {

Pairs needed_pairs(const std::vector<Cells>& lines, std::size_t cells, const Pairs& pairs) {
  std::vector<std::size_t> pair_at(cells, pairs.size());
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) pair_at[pairs[pair].first] = pair;
  std::vector<std::vector<std::size_t>> served(pairs.size());
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (const Cell cell : lines[line]) {
      const std::size_t pair = pair_at[cell];
      if (pair < pairs.size() && std::binary_search(lines[line].begin(), lines[line].end(), pairs[pair].second))
        served[pair].push_back(line);
    }
  }
  Pairs needed;
  for (const std::size_t pair : without_needless(served, lines.size())) needed.push_back(pairs[pair]);
  return needed;
}

PairingAnswer find_pairing(const std::vector<Cells>& lines, std::size_t cells, std::size_t steps,
                           const Deadline& deadline) {
  PairingAnswer answer = match_lines(lines, cells, deadline);
  if (!std::holds_alternative<std::monostate>(answer)) return answer;
  constexpr std::size_t max_work = 200'000'000;  // a fraction of a second, since a walk has no deadline
  PairWalk walk(cells);
  for (const Cells& line : lines) walk.add_line(line);
  PairWalk::Attempt attempt{.steps = std::min(steps, max_work / walk.work_of_a_step())};
  if (walk.walk(attempt)) return attempt.pairs;
  return {};
}

PairingAnswer find_pairing(const Game& game, const Deadline& deadline) {
  // A pairing with no cell to spare, as for squares of 2x2, needs steps by the square of the lines.
  constexpr std::size_t least_steps = 20'000, steps_for_two_lines = 3;
  const std::vector<Cells> lines = game.open_lines(game.start);
  const std::size_t steps = std::max(least_steps, steps_for_two_lines * lines.size() * lines.size());
  return find_pairing(lines, game.board.size(), steps, deadline);
}

PairingAnswer argue_pairing(const Game& game, const Deadline& deadline,
                            const std::function<std::optional<Pairs>()>& find_elsewhere) {
  PairingAnswer answer = find_pairing(game, deadline);
  if (!std::holds_alternative<std::monostate>(answer)) return answer;
  if (std::optional<Pairs> pairs = find_elsewhere ? find_elsewhere() : std::nullopt) return *pairs;
  if (std::optional<Count> count = weigh_lines(game.open_lines(game.start), game.board.size(), deadline))
    return *count;
  return {};
}

std::string count_text(const Game& game, const Count& count) {
  std::string text;
  for (const Cell cell : game.board.cells()) {
    if (count.supply[cell] > 0)
      text += fmt::format("supply {} {}\n", count.supply[cell], game.board.names[cell]);
  }
  const std::vector<Cells> lines = game.open_lines(game.start);
  std::map<Cells, std::uint64_t> demands;  // stones can leave two lines with the same free cells
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (count.demand[line] > 0) demands[lines[line]] += count.demand[line];
  }
  for (const auto& [cells, demand] : demands) {
    text += fmt::format("demand {}{}{}\n", demand, cells.empty() ? "" : " ", game.board.list(cells));
  }
  return text;
}

PairingFormula::PairingFormula(const Game& game) {
  constexpr std::size_t max_pairs = 10'000'000;
  const std::vector<Cells> lines = game.open_lines(game.start);
  std::size_t incidences = 0;
  for (const Cells& line : lines) incidences += line.size() * line.size() / 2;
  if (incidences > max_pairs)
    throw OutOfBudget(fmt::format("the lines exceed the limit of {} pairs of cells", max_pairs));

  formula_.comment("Written by pairproof. Game: " + game.name + ". A model is a pairing.");
  formula_.explain(
      "for two free cells of a line without an O, whether they are a pair; each such line has a pair");
  std::map<std::pair<Cell, Cell>, sat::Literal> variables;
  std::vector<sat::Literals> on_cell(game.board.size());
  for (const Cells& line : lines) {
    sat::Literals inside;
    for (const Cell b : line) {
      for (const Cell a : line) {
        if (a >= b) break;
        const auto [entry, is_new] = variables.try_emplace({a, b});
        if (is_new) {
          entry->second = formula_.fresh();
          pairs_.emplace_back(a, b);
          for (const Cell cell : {a, b}) on_cell[cell].push_back(entry->second);
          formula_.comment(fmt::format("variable {}: {}", pairs_.size(), game.board.list({a, b})));
        }
        inside.push_back(entry->second);
      }
    }
    formula_.add(inside);
  }
  formula_.explain("no cell is in two pairs");
  for (const sat::Literals& pairs : on_cell) formula_.at_most_one(pairs);
}

Pairs PairingFormula::decode(const sat::Model& model) const {
  Pairs pairs;
  for (std::size_t i = 0; i < pairs_.size(); ++i) {
    if (model[sat::Literal(static_cast<int>(i) + 1)]) pairs.push_back(pairs_[i]);
  }
  return pairs;
}

}  // namespace pairproof::positional
