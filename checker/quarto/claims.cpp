#include "checker/quarto/claims.hpp"

#include "checker/book.hpp"
#include "checker/quarto/careful.hpp"
#include "checker/quarto/formulas.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/tree.hpp"

namespace checker::quarto {
namespace {

constexpr const char* mirror_rule =
    "the second player makes a winning move if there is one, and otherwise answers piece x on cell y with "
    "theta(x) on f(y)";

Game read_game(const Line& line) {
  const std::map<std::string, std::vector<std::size_t>> sides{
      {"2x2", {2, 2}}, {"4x4", {4, 4}}, {"8x8", {8, 8}}, {"4x4x4", {4, 4, 4}}};
  require(sides.contains(line.word(1)), line, "Quarto is played on 2x2, 4x4, 8x8 or 4x4x4");
  Grid grid{sides.at(line.word(1))};
  grid.length = grid.sides[0];
  const std::set<std::string> variants = line.options(2, {"twist", "squares", "torus", "no-diagonals"});
  grid.squares = variants.contains("squares");
  grid.torus = variants.contains("torus");
  grid.diagonals = !variants.contains("no-diagonals");
  return Game(make_board(line, grid));
}

Claim read_winner(const Line& line, const std::vector<std::string>& preamble, const Game& game, bool twist) {
  require<Exit::limit>(game.size() <= max_tree_cells, line, "there are no books above ", max_tree_cells,
                       " cells");
  return read_claim_on_winner<CarefulKeys>(
      line, preamble,
      [careful = std::make_shared<const CarefulGame>(game, twist)](
          const Place& /*where*/) -> const CarefulGame& { return *careful; });
}

Claim read_mirror_claim(const Line& line, const SharedSubject& subject) {
  if (is_claim_on_winner(line)) return read_winner(line, subject->text, subject->game, false);
  if (line.word(0) == "win-rate-at-least") return read_win_rate(line, subject);
  if (line.word(0) == "safe-by-induction") return read_induction(line, subject);
  const Plays plays{"the second player", "the first player wins no play against the strategy",
                    "the first player can beat the strategy",
                    [=](Reader& in, const Observer& observer) {
                      return describe_tree(check_tree(subject->game, subject->strategy, in, observer));
                    },
                    [=](const Line& play) {
                      return replay(subject->game, subject->strategy, read_moves(subject->game, play), play);
                    }};
  Claim claim = read_claim_on_plays(line, subject->text, plays);
  if (claim.name == "wins-by-move") return claim;
  const auto build = claim.name == "never-loses" ? formula_of_losses : formula_of_draws;
  claim.formula = [=](std::uint64_t /*cnf_bytes*/) { return build(subject->game, subject->strategy); };
  claim.has_two_proofs = subject->game.size() <= max_tree_cells;
  return claim;
}

Statement read_quarto(const Line& game_line, Reader& in) {
  const Game game = read_game(game_line);
  const bool twist = std::ranges::count(game_line.words, "twist") > 0;
  Statement statement;
  statement.words = join("Game: ", game_line.rest(), ", with ", game.size(), " pieces and ",
                         game.board.describe_lines(), ".\n  ",
                         twist ? "The first player hands over a piece. From then on a move puts the piece in "
                                 "hand on any empty cell, and then hands over any unused piece."
                               : "A move puts any unused piece on any empty cell.",
                         " Whoever completes a line whose pieces share a trait wins.\n");
  if (twist || in.at("claim")) {
    statement.claims = read_claims(in, [&](const Line& line) {
      require(is_claim_on_winner(line), line, "without a strategy there is no claim ", line.word(0));
      return read_winner(line, {game_line.text}, game, twist);
    });
  } else if (in.at("census")) {
    statement.words +=
        join("Mirror strategies: f puts all cells in pairs, and theta all pieces; ", mirror_rule, ".\n");
    statement.claims.push_back(read_census(game, game_line, in.take("census", 6)));
  } else {
    const Line cells = in.take("cells");
    const Line pieces = in.take("pieces");
    const auto subject = std::make_shared<const Subject>(
        Subject{game, read_strategy(game, cells, pieces), {game_line.text, cells.text, pieces.text}});
    statement.words +=
        join("Strategy: ", mirror_rule, ".\n  f swaps the two cells that have the same number:\n",
             draw_pairs(game.board, subject->strategy.f),
             "  theta swaps the two pieces of each pair: ", pieces.rest(), '\n');
    statement.claims = read_claims(in, [&](const Line& line) { return read_mirror_claim(line, subject); });
    if (in.at("analysis")) read_analysis(statement, in, subject);
  }
  return statement;
}

const Family family({"quarto"}, read_quarto);

}  // namespace
}  // namespace checker::quarto
