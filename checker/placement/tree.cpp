// A tree lists positions with the opponent to move, breadth first, each as a move in an earlier one. The
// checker makes every legal move in each: the play must end, or reach a position that looks like a listed one.
#include <algorithm>
#include <deque>
#include <unordered_set>

#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr std::uint64_t max_positions = 4'000'000;

// A view is all that the rules can see of a position, after a symmetry has moved it. So the plays from two
// positions that have a view in common end alike. Pieces are of one size, so a view also tells the move number.
class Viewer {
 public:
  Viewer(const Game& game, const Strategy& strategy, Reader& in)
      : game_(game),
        cells_(game.board.size()),
        sees_owners_(game.ends == Ends::one_owner || game.own_forbid != game.opposing_forbid),
        sees_kinds_(game.ends == Ends::one_kind || game.ends == Ends::all_kinds_differ || game.own_forbid ||
                    game.opposing_forbid),
        sees_borders_(game.ends == Ends::all_kinds_differ && std::popcount(game.pieces[0].cells) > 1),
        borders_(cells_),
        counts_(borders_ + (sees_borders_ ? cells_ : 0)),
        blank_(counts_ + (game.copies ? 2 * game.kinds.size() : 0), '\0'),
        images_{game.moves} {
    while (in.at("symmetry")) {
      const Line line = in.take("symmetry");
      const Symmetry symmetry = read_symmetry(game, line, images_.size());
      require(commute(symmetry.cells, strategy.f), line, "false symmetry: it does not commute with f");
      require(commute(symmetry.kinds, strategy.theta), line, "false symmetry: it does not commute with theta");
      require(!strategy.opening || symmetry.moves[*strategy.opening] == strategy.opening, line,
              "false symmetry: it moves the opening");
      images_.push_back(symmetry.moves);
    }
  }

  void look_at(const Position& position) {
    views_.assign(images_.size(), blank_);
    shown_ = position.length;
    for (std::size_t i = 0; i < images_.size(); ++i) show(views_[i], images_[i], position, 0);
  }

  // The least view of a position that continues the one that was looked at.
  const std::string& key(const Position& position) {
    for (std::size_t i = 0; i < images_.size(); ++i) {
      view_ = views_[i];
      show(view_, images_[i], position, shown_);
      if (i == 0 || view_ < least_) least_ = view_;
    }
    return least_;
  }

 private:
  static bool commute(const Permutation& one, const Permutation& other) {
    for (std::size_t i = 0; i < one.size(); ++i) {
      if (one[other[i]] != other[one[i]]) return false;
    }
    return true;
  }

  void show(std::string& view, const std::vector<Move>& image, const Position& position,
            std::size_t from) const {
    for (std::size_t i = from; i < position.length; ++i) {
      const Piece& piece = game_.pieces[image[position.moves[i]]];
      const std::size_t letter = (sees_owners_ && i % 2 == 1 ? 'a' : 'A') + (sees_kinds_ ? piece.kind : 0);
      for (const Cell cell : Members<Cell>{piece.cells}) {
        view[cell] = static_cast<char>(letter);
        if (sees_borders_) view[borders_ + cell] = static_cast<char>(lowest(piece.cells));
      }
      if (game_.copies) ++view[counts_ + 2 * piece.kind + i % 2];
    }
  }

  const Game& game_;
  std::size_t cells_;
  bool sees_owners_, sees_kinds_, sees_borders_;
  // A view has a letter for each cell. From `borders_` on it has the first cell of the piece on each cell, and
  // from `counts_` on how many pieces of each kind each player has used, where the rules see these.
  std::size_t borders_, counts_;
  std::string blank_;
  std::vector<std::vector<Move>> images_;  // of the moves, under each symmetry
  std::vector<std::string> views_;         // of the first `shown_` moves, under each symmetry
  std::size_t shown_ = 0;
  std::string view_, least_;
};

struct Node {
  Position position;
  Place place;
};

void record(Tree& tree, Fate fate, const Position& end, const Place& where) {
  if (fate == Fate::wins) tree.latest_win = std::max(tree.latest_win, end.length);
  if (fate == Fate::draws) tree.draw = where;
  if (fate == Fate::loses) tree.loss = where;
}

}  // namespace

Symmetry read_symmetry(const Game& game, const Line& line, std::size_t read_so_far) {
  require<Exit::limit>(read_so_far < max_symmetries, line, "more than the limit of ", max_symmetries,
                       " symmetries");
  const std::size_t named = game.kinds[0].empty() ? 0 : game.kinds.size();
  Symmetry symmetry{game.board.read_symmetry(line, named), unmoved(game.kinds.size())};
  for (std::size_t kind = 0; kind < named; ++kind) symmetry.kinds[kind] = game.read_kind(line, line.word(kind));
  require(std::set(symmetry.kinds.begin(), symmetry.kinds.end()).size() == game.kinds.size(), line,
          "a symmetry must name each kind once");
  for (const Move move : game.moves) {
    const std::optional<Move> image = game.image(move, symmetry.cells, symmetry.kinds);
    require(image.has_value(), line, "false symmetry: it maps a piece to no piece");
    symmetry.moves.push_back(image.value_or(move));
  }
  return symmetry;
}

void Tree::require_no_loss() const {
  require(!loss, loss.value_or(Place{}), "from this position the strategy can lose");
}

void Tree::require_no_draw() const {
  require(!draw, draw.value_or(Place{}), "from this position the game can be drawn");
}

Tree check_tree(const Game& game, const Strategy& strategy, Reader& in) {
  Viewer viewer(game, strategy, in);
  Tree tree;
  std::deque<Node> queue{{{}, in.next()}};
  if (const std::optional<Fate> fate = strategy.start(game, queue[0].position)) {
    record(tree, *fate, queue[0].position, queue[0].place);
    return tree;
  }
  std::unordered_set<std::string> listed;  // the keys of queued positions, one round deeper than the first
  for (std::size_t length = 0; !queue.empty(); queue.pop_front(), ++tree.positions) {
    const auto& [position, place] = queue.front();
    if (position.length > length) listed.clear();
    length = position.length;
    viewer.look_at(position);
    while (in.at("at") && in.next().natural(0) == tree.positions) {
      const Line line = in.take("at", 2);
      Position next = position;
      const std::optional<Fate> fate = strategy.play_round(game, next, game.read_legal_move(line, 1, position));
      require(!fate, line, "the play is over in this position");
      const bool is_new = listed.insert(viewer.key(next)).second;
      require(is_new, line, "this position is listed already, up to symmetry");
      require<Exit::limit>(tree.positions + queue.size() < max_positions, line, "more than the limit of ",
                           max_positions, " positions");
      queue.push_back({next, line});
    }
    for (const Move move : game.moves) {
      if (!game.allows(position, move)) continue;
      Position next = position;
      if (const std::optional<Fate> fate = strategy.play_round(game, next, move)) {
        record(tree, *fate, next, place);
      } else {
        require(listed.contains(viewer.key(next)), place, "missing branch: in position ", tree.positions,
                ", no answer to ", game.names[move]);
      }
    }
  }
  return tree;
}

}  // namespace checker::placement
