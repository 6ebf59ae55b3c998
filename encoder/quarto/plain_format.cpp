#include "encoder/quarto/plain_format.hpp"

#include <algorithm>

#include "encoder/quarto/notation.hpp"

namespace pairproof::quarto {
namespace {

template <class Name>
std::string involution_line(const char* keyword, const Permutation& map, Name name) {
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < map.size(); ++i) {
    if (i < map[i]) pairs.push_back(name(i) + " " + name(map[i]));
  }
  return fmt::format("{} {}\n", keyword, fmt::join(pairs, " / "));
}

Step take_step(const Game& game, const Analysis& analysis, PlainReader& in) {
  Step step{in.take("step").rest.text};
  if (in.at("within")) {
    const auto parent = std::ranges::find(analysis.steps, in.take("within").rest.text, &Step::name);
    // The certificate of a case does not show its parent.
    if (parent != analysis.steps.end()) step.parent = parent - analysis.steps.begin();
    step.board = read_pattern(game, in.take("board").rest, analysis.ignored);
  }
  step.impossible = in.at("impossible");
  for (const Word& line : in.take(step.impossible ? "impossible" : "by").words)
    step.cited.push_back(read_lines(game.board(), {line.text, line.origin}).front());
  if (in.at("up-to")) {
    step.stated_up_to = UpTo{};
    for (const Word& kind : in.take("up-to").words)
      read_symmetry_kind({kind.text, kind.origin}, *step.stated_up_to);
  }
  return step;
}

}  // namespace

std::string strategy_lines(const Game& game, const Strategy& strategy) {
  return involution_line("cells", strategy.f, [&](std::size_t cell) { return game.board().names[cell]; }) +
         involution_line("pieces", strategy.theta,
                         [&](std::size_t piece) { return game.piece_name(Piece(piece)); });
}

Strategy take_strategy(const Game& game, PlainReader& in) {
  const PlainLine cells = in.take("cells");
  const PlainLine pieces = in.take("pieces");
  return {cell_involution(game.board(), cells.pairs(), cells.rest.origin),
          piece_involution(game, pieces.pairs(), pieces.rest.origin)};
}

std::string moves_line(const char* keyword, const Game& game, const Play& moves) {
  std::string text;
  for (const Move move : moves) {
    text += (text.empty() ? "" : " / ") + game.board().names[move.cell] + " " + game.piece_name(move.piece);
  }
  return plain_line(keyword, text);
}

Play read_moves(const Game& game, const PlainLine& line) {
  Play moves;
  for (const Words& pair : line.pairs())
    moves.push_back({read_cell(game.board(), pair[0]), read_piece(game, pair[1])});
  return moves;
}

std::string analysis_head(const Game& game, const Analysis& analysis) {
  return plain_line("analysis", "never-draws") + plain_line("ignore", game.trait_names(analysis.ignored));
}

std::string step_lines(const Game& game, const Analysis& analysis, std::size_t index) {
  const Step& step = analysis.steps[index];
  std::string text = plain_line("step", step.name);
  if (step.parent) {
    text += fmt::format("within {}\nboard {}\n", analysis.steps[*step.parent].name,
                        fmt::join(pattern_words(game, step.board, analysis.ignored), " "));
  }
  text += step.impossible ? "impossible" : "by";
  for (const std::size_t cited : step.cited)
    text += " " + boost::replace_all_copy(game.board().lines[cited].name(), " ", "-");
  if (step.up_to() == step.default_up_to()) return text + "\n";
  text += "\nup-to";
  for (const auto& [name, kind] : symmetry_kinds) {
    if (step.up_to().*kind) text += fmt::format(" {}", name);
  }
  return text + "\n";
}

Analysis take_analysis(const Game& game, PlainReader& in) {
  Analysis analysis;
  in.take("analysis");
  for (const Word& trait : in.take("ignore").words)
    analysis.ignored |= read_traits(game, {trait.text, trait.origin});
  while (in.at("step")) analysis.steps.push_back(take_step(game, analysis, in));
  return analysis;
}

}  // namespace pairproof::quarto
