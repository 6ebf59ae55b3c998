#include "encoder/positional/exhibits/case_words.hpp"

#include <map>

#include "encoder/positional/rules/races.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {
namespace {

std::string potential_text(const Sketch& sketch) {
  constexpr std::size_t longest_in_a_sum = 30;  // longer lines are rounded up to this
  const std::string x = sketch.sides.called('X');
  if (sketch.counted_lines.empty()) return fmt::format("No other line is open to {}.", x);
  std::map<std::size_t, std::size_t> by_lack;
  for (const Cells& free : sketch.counted_lines) ++by_lack[free.size()];
  const std::size_t unit = std::min(by_lack.rbegin()->first, longest_in_a_sum);
  std::vector<std::string> terms;
  std::uint64_t sum = 0;
  for (const auto& [lack, lines] : by_lack) {
    terms.push_back(fmt::format("{} with {}", lines, counted(lack, "free cell")));
    sum += lines << (unit - std::min(lack, unit));
  }
  return fmt::format(
      "Of the lines that are left to {} there are {}. One with k free cells weighs 1/2^k, so together they "
      "weigh {}{}/{}. That is less than 1/2, so {} blocks them all by taking the heaviest cell each time "
      "(Erdős and "
      "Selfridge).",
      x, listing(terms, "and"), by_lack.rbegin()->first > unit ? "about " : "", sum, std::uint64_t{1} << unit,
      sketch.sides.called('O'));
}

std::string pairs_text(const Sketch& sketch, bool has_figure) {
  if (has_figure) return "the lettered pairs";
  std::vector<std::string> pairs;
  const std::vector<std::string>& names = sketch.sides.race.board.names;
  for (const auto& [a, b] : sketch.pairs) pairs.push_back(fmt::format("{{{}, {}}}", names[a], names[b]));
  return (pairs.size() == 1 ? "the pair " : "the pairs ") + listing(pairs, "and");
}

}  // namespace

std::string cell_listing(const Layout& board, const Cells& cells, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(board.names[cell]);
  return listing(names, conjunction);
}

std::string legend_of(const Sides& sides, const CaseTree& tree) {
  const auto any_mark = [&](bool (*is_meant)(const Mark&)) {
    return std::ranges::any_of(tree.cases, [&](const Case& one) {
      return one.figure && std::ranges::any_of(one.figure->marks, is_meant);
    });
  };
  const std::string winner = sides.called(sides.winner);
  const std::string loser = sides.called(sides.loser());
  std::string text = fmt::format("The proof has {}.", tree.size_text());
  if (tree.cases.size() > 1)
    text += fmt::format(" A figure numbers its moves, and has only the stones of {} that it needs.", winner);
  if (any_mark([](const Mark& mark) { return mark.is_shaded; }))
    text += fmt::format(" It also holds if {} has any shaded cell, or all of them.", loser);
  if (std::ranges::any_of(tree.cases, [](const Case& one) { return one.figure && !one.within.empty(); })) {
    text += fmt::format(
        " Where {0} has a choice, each cell has the number of its case. A move on any other cell is no better "
        "than one of those: it gains {0} nothing, or the same open lines and more pass through a numbered "
        "cell.",
        loser);
  }
  return text;
}

std::string differences_text(const Sketch& sketch) {
  const Cells cells = sketch.needless_differences();
  if (cells.empty()) return "";
  return fmt::format(
      "The figure differs from the play on {}, where no line that matters passes{}.",
      cell_listing(sketch.sides.race.board, cells, "and"),
      sketch.view.has_pairs ? ", since a line is blocked once it holds a pair of an earlier case" : "");
}

std::string limit_text(const Sketch& sketch) {
  if (sketch.sides.winner != 'O' || !sketch.view.stones) return "";
  if (owned_line(sketch.sides.race, sketch.view.position, 'O')) return "";
  return fmt::format("{} has {} left, so a line that lacks more does not count.", sketch.sides.called('X'),
                     *sketch.view.stones == 0 ? "no move" : counted(*sketch.view.stones, "move"));
}

std::string run_text(const Sketch& sketch) {
  if (sketch.run.empty()) return "";
  const Sides& sides = sketch.sides;
  std::vector<std::string> moves;
  for (const Sketch::Stone& stone : sketch.run) {
    moves.push_back(fmt::format("{}{} on {}", sides.letter(stone.player), stone.number,
                                sides.race.board.names[stone.cell]));
  }
  return fmt::format("{} threatens to complete a line{}, so {}'s {} forced: {}.", sides.called(sides.winner),
                     moves.size() > 2 ? " each time" : "", sides.called(sides.loser()),
                     moves.size() > 2 ? "moves are" : "move is", fmt::join(moves, ", "));
}

std::string leaf_text(const Sketch& sketch, bool has_figure) {
  const Sides& sides = sketch.sides;
  const std::string x = sides.called('X');
  const std::string o = sides.called('O');
  if (const std::optional<Cells> line = owned_line(sides.race, sketch.view.position, sides.winner))
    return fmt::format("{} has the line {}.", sides.called(sides.winner), sides.race.board.list(*line));
  if (sketch.rule == Rule::sets) {
    return fmt::format(
        "Each line that is left to {} holds a numbered pair, or a set of a lettered block, and {} answers "
        "inside each.",
        x, o);
  }
  const bool goes_on = sketch.rule == Rule::potential || !sketch.answers.empty();
  if (sketch.pairs.empty() && !goes_on) return fmt::format("No line is left to {}.", x);
  std::string text;
  if (!sketch.pairs.empty()) {
    text = fmt::format("{} answers inside {}{}.", o, pairs_text(sketch, has_figure),
                       goes_on ? " from now on, and so blocks the lines that hold one"
                               : fmt::format(", and each line that is left to {} holds one", x));
  }
  return sketch.rule == Rule::potential ? boost::trim_copy(text + " " + potential_text(sketch)) : text;
}

}  // namespace pairproof::positional
