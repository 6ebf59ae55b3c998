#include "checker/quarto/tree.hpp"

#include <algorithm>
#include <unordered_map>

namespace checker::quarto {
namespace {

constexpr std::size_t max_positions = 20'000'000;

struct HashOfKey {
  std::size_t operator()(Key key) const { return std::size_t{key.pieces} << max_tree_cells / 2 ^ key.pairs; }
};

class Walk {
 public:
  Walk(const Game& game, const Strategy& strategy, const Scope& scope, Reader& in)
      : game_(game), strategy_(strategy), scope_(scope), reducer_(game, strategy, in, scope.test_symmetry) {
    start_ = in.next();
    while (in.at("at")) read_position(in.take("at", 1));
  }

  Tree run() {
    const auto root = nodes_.find(reducer_.key(Position{}));
    require(root != nodes_.end() || !scope_.follows(Position{}), start_, "the empty board is missing");
    Endings endings;
    if (root != nodes_.end()) endings = visit(Position{}, root->second);
    for (const auto& [key, node] : nodes_) {
      require(node.visited, Place{start_.file, node.line}, "no play reaches this position");
    }
    return {endings, start_.file, nodes_.size()};
  }

 private:
  struct Node {
    std::uint64_t line;
    bool visited;
    Endings endings;
  };

  // One character a pair of cells: '.', or the piece on its earlier cell as a hexadecimal digit.
  void read_position(const Line& line) {
    const std::string& text = line.word(0);
    require(text.size() == reducer_.first_cells().size(), line, "expected one character for each pair");
    Position position;
    for (std::size_t pair = 0; pair < text.size(); ++pair) {
      if (text[pair] == '.') continue;
      const Move move{reducer_.first_cells().at(pair),
                      Piece{std::string_view("0123456789abcdef").find(text[pair])}};
      require(move.piece < game_.size() && position.allows(move), line, "a piece is unknown, or there twice");
      position = position.play(move).play(strategy_.reply(move));
    }
    const bool is_new = nodes_.emplace(reducer_.key(position), Node{line.number, false, {}}).second;
    require(is_new, line, "this position is listed already, up to symmetry");
    require<Exit::limit>(nodes_.size() <= max_positions, line, "more than the limit of ", max_positions,
                         " positions");
  }

  // How the plays end after `move` and the strategy's reply, which was not a winning move.
  Endings follow(const Position& position, Move move, const Node& from) {
    const Position next = position.play(move).play(strategy_.reply(move));
    if (next.filled == game_.all) return {.draw_line = scope_.follows(next) ? from.line : 0};
    const auto found = nodes_.find(reducer_.key(next));
    if (found != nodes_.end()) return visit(next, found->second);
    require(!scope_.follows(next), Place{start_.file, from.line}, "missing branch: no answer to ",
            Shown{game_, position, move});
    return {};
  }

  const Endings& visit(const Position& position, Node& node) {
    if (node.visited) return node.endings;
    node.visited = true;
    Endings& all = node.endings;
    const std::size_t empty = game_.size() - position.moves();
    std::size_t careful_moves = 0;
    for (const Cell cell : Members<Cell>{game_.all & ~position.filled}) {
      for (const Piece piece : Members<Piece>{game_.all & ~position.used}) {
        const Move move{cell, piece};
        const Position after = position.play(move);
        if (game_.is_won(after)) {
          all.loss_line = node.line;
          ++careful_moves;
        } else if (game_.has_winning_move(after)) {  // the second player takes it
          all.latest_win = std::max(all.latest_win, game_.size() - empty + 2);
          all.wins += sequences(empty - 2);
        } else {
          const Endings some = follow(position, move, node);
          all = {std::max(all.loss_line, some.loss_line), std::max(all.draw_line, some.draw_line),
                 std::max(all.latest_win, some.latest_win), all.wins + some.wins,
                 all.careful_wins + some.careful_wins};
          ++careful_moves;
        }
      }
    }
    all.careful_wins = careful_moves == 0 ? 1 : all.careful_wins / static_cast<double>(careful_moves);
    return all;
  }

  // A move in a position, put into words only if a message needs it.
  struct Shown {
    const Game& game;
    const Position& position;
    Move move;
    friend std::ostream& operator<<(std::ostream& out, const Shown& it) {
      out << it.game.piece_name(it.move.piece) << " on " << it.game.board.name(it.move.cell) << " on the board";
      for (const Cell cell : it.game.cells()) {
        out << ' ' << (has(it.position.filled, cell) ? it.game.piece_name(it.position.on(cell)) : ".");
      }
      return out;
    }
  };

  const Game& game_;
  const Strategy& strategy_;
  const Scope& scope_;
  Reducer reducer_;
  Place start_;
  std::unordered_map<Key, Node, HashOfKey> nodes_;
};

}  // namespace

void Tree::require_no_loss() const {
  require(loss_line == 0, Place{file, loss_line}, "the first player has a winning move in this position");
}

void Tree::require_no_draw() const {
  require(draw_line == 0, Place{file, draw_line}, "a move in this position leads to a draw");
}

std::string Tree::describe() const { return "a tree of " + counted(positions, "position"); }

Tree check_tree(const Game& game, const Strategy& strategy, const Scope& scope, Reader& in) {
  require(game.size() <= max_tree_cells, in.next(), "there are no trees above ", max_tree_cells, " cells");
  return Walk(game, strategy, scope, in).run();
}

}  // namespace checker::quarto
