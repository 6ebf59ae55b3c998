#include "checker/quarto/claims.hpp"

#include "checker/quarto/formulas.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/tree.hpp"

namespace checker::quarto {
namespace {

constexpr const char* mirror_rule =
    "the second player makes a winning move if there is one, and otherwise answers piece x on cell y with "
    "theta(x) on f(y)";

Game read_game(const Line& line) {
  const std::set<std::string> sizes{"2x2", "4x4", "8x8", "4x4x4"};
  require(sizes.contains(line.word(1)), line, "Quarto is played on 2x2, 4x4, 8x8 or 4x4x4");
  Grid grid{read_sides(line, line.word(1))};
  grid.length = grid.sides[0];
  const std::set<std::string> variants = line.options(2, {"squares", "torus", "no-diagonals"});
  grid.squares = variants.contains("squares");
  grid.torus = variants.contains("torus");
  grid.diagonals = !variants.contains("no-diagonals");
  return Game(make_board(line, grid));
}

// A claim about all plays: a tree shows that none breaks it, or a play does break it.
void define_on_plays(Claim& claim, const SharedSubject& subject, const std::function<void(const Tree&)>& test,
                     const std::function<bool(Ending, std::size_t moves)>& breaks) {
  claim.check = [=](bool holds, Reader& in) {
    if (holds) {
      const Tree tree = check_tree(subject->game, subject->strategy, Scope{}, in);
      test(tree);
      return tree.describe();
    }
    const Line line = in.take("play");
    const std::vector<Move> moves = subject->game.read_moves(line);
    const Ending ending = replay(subject->game, subject->strategy, moves, line);
    require(breaks(ending, moves.size()), line, "this play does not break the claim");
    return "a play of " + counted(moves.size(), "move");
  };
}

Claim read_mirror_claim(const Line& line, const SharedSubject& subject) {
  const std::string& name = line.word(0);
  Claim claim = read_claim(line, subject->text, name != "wins-by-move" && name != "win-rate-at-least");
  const bool has_trees = subject->game.size() <= max_tree_cells;
  if (name == "never-loses") {
    claim.if_holds = "the first player wins no play against the strategy";
    claim.if_fails = "the first player can beat the strategy";
    define_on_plays(claim, subject, &Tree::require_no_loss,
                    [](Ending ending, std::size_t /*moves*/) { return ending == Ending::first_wins; });
    claim.formula = [=](std::uint64_t /*cnf_bytes*/) {
      return formula_of_losses(subject->game, subject->strategy);
    };
    claim.has_two_proofs = has_trees;
  } else if (name == "never-draws") {
    claim.if_holds = "no play against the strategy ends in a draw";
    claim.if_fails = "some play against the strategy ends in a draw";
    define_on_plays(claim, subject, &Tree::require_no_draw,
                    [](Ending ending, std::size_t /*moves*/) { return ending == Ending::draw; });
    claim.formula = [=](std::uint64_t /*cnf_bytes*/) {
      return formula_of_draws(subject->game, subject->strategy);
    };
    claim.has_two_proofs = has_trees;
  } else if (name == "wins-by-move") {
    const std::uint64_t limit = line.natural(1);
    const std::string in_time = join("on or before move ", limit, ", counting the moves of both players");
    claim.if_holds = "the second player wins every play " + in_time;
    claim.if_fails = "some play is not won by the second player " + in_time;
    const auto test = [limit](const Tree& tree) {
      tree.require_no_loss();
      tree.require_no_draw();
      require(tree.latest_win <= limit, tree.file, "a play lasts until move ", tree.latest_win);
    };
    define_on_plays(claim, subject, test, [limit](Ending ending, std::size_t moves) {
      return ending != Ending::second_wins || moves > limit;
    });
  } else if (name == "win-rate-at-least") {
    define_win_rate(claim, line, subject);
  } else {
    require(name == "safe-by-induction", line, "Quarto has no claim ", name);
    define_induction(claim, subject);
  }
  return claim;
}

std::string describe(const Game& game, const Strategy& strategy, const Line& pieces) {
  std::vector<std::string> labels(game.size());
  std::size_t pairs = 0;
  for (const Cell cell : strategy.first_cells())
    labels[cell] = labels[strategy.f[cell]] = std::to_string(++pairs);
  return join("Strategy: ", mirror_rule, ".\n  f swaps the two cells that have the same number:\n",
              game.board.draw(labels), "  theta swaps the two pieces of each pair: ", pieces.rest(), '\n');
}

Statement read_quarto(const Line& game_line, Reader& in) {
  const Game game = read_game(game_line);
  Statement statement;
  statement.words =
      join("Game: ", game_line.rest(), ", with ", game.size(), " pieces and ", game.board.describe_lines(),
           ".\n  A move puts any unused piece on any empty cell. Whoever completes a line whose pieces share a "
           "trait wins.\n");
  if (in.at("census")) {
    statement.words +=
        join("Mirror strategies: f puts all cells in pairs, and theta all pieces; ", mirror_rule, ".\n");
    statement.claims.push_back(read_census(game, game_line, in.take("census", 6)));
  } else {
    const Line cells = in.take("cells");
    const Line pieces = in.take("pieces");
    const auto subject = std::make_shared<const Subject>(
        Subject{game, read_strategy(game, cells, pieces), {game_line.text, cells.text, pieces.text}});
    statement.words += describe(game, subject->strategy, pieces);
    statement.claims = read_claims(in, [&](const Line& line) { return read_mirror_claim(line, subject); });
    if (in.at("analysis")) read_analysis(statement, in, subject);
  }
  return statement;
}

const Family family({"quarto"}, read_quarto);

}  // namespace
}  // namespace checker::quarto
