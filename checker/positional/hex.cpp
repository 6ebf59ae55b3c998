// A pairing on a Hex board of any size. It is judged by a formula, with no list of paths.
#include <memory>

#include "checker/graph.hpp"
#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

struct HexPairing {
  Graph hex;
  Game game;  // without lines
  Sets pairs;
};

// Suppose that a path from top to bottom has no O and no pair. Let `path` be its cells, and `left` the others
// that are joined to the left column without it. No such cell is in the right column, since a path from left to
// right would share a cell with the path from top to bottom. So the formula has a model.
Formula formula_of_paths(const HexPairing& pairing) {
  const Board& board = pairing.game.board;
  Formula formula;
  const Literals path = formula.fresh(board.size());
  const Literals left = formula.fresh(board.size());
  for (const Cells& pair : pairing.pairs) formula.forbid({path[pair[0]], path[pair[1]]});
  for (const Cell cell : board.cells()) {
    if (pairing.game.start[cell] == 'O') formula.forbid({path[cell]});
    formula.forbid({path[cell], left[cell]});
    if (cell % board.columns == 0) formula.imply({~path[cell]}, left[cell]);
    if ((cell + 1) % board.columns == 0) formula.forbid({left[cell]});
    for (const Cell other : pairing.hex.neighbours[cell]) formula.imply({left[other], ~path[cell]}, left[cell]);
  }
  return formula;
}

std::string check_path(const HexPairing& pairing, const Line& line) {
  const Board& board = pairing.game.board;
  const Cells path = board.read_cells(line);
  require(!path.empty() && path.front() < board.columns && path.back() / board.columns + 1 == board.rows, line,
          "the path must lead from the top row to the bottom row");
  for (std::size_t i = 0; i < path.size(); ++i) {
    require(i == 0 || pairing.hex.neighbours[path[i - 1]].contains(path[i]), line, board.name(path[i]),
            " does not touch the cell before it");
    require(pairing.game.start[path[i]] != 'O', line, "O has ", board.name(path[i]));
  }
  const std::set<Cell> cells(path.begin(), path.end());
  for (const Cells& pair : pairing.pairs)
    require(!cells.contains(pair[0]) || !cells.contains(pair[1]), line, "the path has the pair ",
            board.names(pair));
  return "the path " + line.rest() + ", which has no pair";
}

Statement read_hex_pairing(const Line& game_line, Reader& in) {
  const auto pairing = std::make_shared<HexPairing>();
  std::vector<std::string> text{game_line.text};
  pairing->hex = hex_graph(game_line, game_line.rest(1));
  Game& game = pairing->game = empty_game(pairing->hex.vertices());
  const std::string stones = read_start(game, in, text);
  const Line pairs = in.take("pairs");
  text.push_back(pairs.text);
  Position taken = game.start;
  pairing->pairs = take_pairs(game.board, pairs, taken);

  const Line line = in.take("claim");
  Claim claim = read_claim(line, text, true);
  require(claim.name == "blocks-every-line", line, "a pairing in Hex has no claim but blocks-every-line");
  claim.if_holds = "every path from the top row to the bottom row has an O or a pair, so O can block them all";
  claim.if_fails =
      "a path from the top row to the bottom row has no O and no pair, which says nothing about who wins";
  claim.formula = [pairing](std::uint64_t /*cnf_bytes*/) { return formula_of_paths(*pairing); };
  claim.check = [pairing](bool holds, Reader& body) {
    require(!holds, body.next(), "only a formula shows that this holds");
    return check_path(*pairing, body.take("path"));
  };

  std::vector<std::string> marks;
  for (const char stone : game.start) marks.emplace_back(1, stone);
  for (std::size_t i = 0; i < pairing->pairs.size(); ++i)
    marks[pairing->pairs[i][0]] = marks[pairing->pairs[i][1]] = std::to_string(i + 1);
  return {join("Game: ", pairing->hex.name, ".\n", pairing->hex.list,
               "  A line is a path from the top row to the bottom row.\n", stones,
               describe_turns(game.breaker_first),
               "Strategy: O answers each move with the other cell of its number.\n", game.board.draw(marks),
               "  Its formula rests on the fact that a path from top to bottom meets every path from left to "
               "right.\n"),
          {claim}};
}

const Family hex_family({"hex-pairing"}, read_hex_pairing);

}  // namespace
}  // namespace checker::positional
