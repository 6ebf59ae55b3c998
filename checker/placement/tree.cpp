// A tree of a placement game: some symmetries, and the positions for the walker, each as a move in an earlier
// one.
#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr std::size_t max_symmetries = 1024;

// A view is all that the rules can see of a position, after a symmetry has moved it. So the plays from two
// positions that have a view in common end alike. Pieces are of one size, so a view also tells the move number.
class Viewer {
 public:
  using Key = std::string;

  Viewer(const Game& game, const Strategy& strategy, Reader& in)
      : game_(game),
        sees_owners_(game.ends == Ends::one_owner || game.own_forbid != game.opposing_forbid),
        sees_kinds_(game.ends == Ends::one_kind || game.ends == Ends::all_kinds_differ || game.own_forbid ||
                    game.opposing_forbid),
        sees_borders_(game.ends == Ends::all_kinds_differ && std::popcount(game.pieces[0].cells) > 1),
        borders_(game.board.size()),
        counts_(borders_ + (sees_borders_ ? game.board.size() : 0)),
        blank_(counts_ + (game.copies ? 2 * game.kinds.size() : 0), '\0'),
        images_{game.moves} {
    while (in.at("symmetry")) {
      const Line line = in.take("symmetry");
      const GameSymmetry symmetry = read_symmetry(game, line, images_.size());
      strategy.test(symmetry, line);
      require(!strategy.opening || symmetry.moves[*strategy.opening] == strategy.opening, line,
              "false symmetry: it moves the opening");
      images_.push_back(symmetry.moves);
    }
    for (const Move move : game.moves) hashes_.push_back({hash(move, 0), hash(move, 1)});
  }

  // The view with the least hash. Any other would be as sound, but fewer positions would merge.
  [[nodiscard]] Key key(const Position& position) const {
    std::pair<std::uint64_t, std::size_t> least{UINT64_MAX, 0};  // a hash, and its symmetry
    for (std::size_t symmetry = 0; symmetry < images_.size(); ++symmetry) {
      std::uint64_t sum = 0;
      for (std::size_t i = 0; i < position.length; ++i)
        sum += hashes_[images_[symmetry][position.moves[i]]][i % 2];
      if (sum < least.first) least = {sum, symmetry};
    }
    std::string view = blank_;
    for (std::size_t i = 0; i < position.length; ++i)
      show(view, images_[least.second][position.moves[i]], i % 2);
    return view;
  }

 private:
  void show(std::string& view, Move move, std::size_t player) const {
    const Piece& piece = game_.pieces[move];
    const std::size_t letter = (sees_owners_ && player == 1 ? 'a' : 'A') + (sees_kinds_ ? piece.kind : 0);
    for (const Cell cell : Members<Cell>{piece.cells}) {
      view[cell] = static_cast<char>(letter);
      if (sees_borders_) view[borders_ + cell] = static_cast<char>(lowest(piece.cells));
    }
    if (game_.copies) ++view[counts_ + 2 * piece.kind + player];
  }

  // It is linear in the bytes of a view, so the hash of a view is the sum of those of its pieces.
  [[nodiscard]] std::uint64_t hash(Move move, std::size_t player) const {
    constexpr std::uint64_t base = 0x9e3779b97f4a7c15U;  // any large odd number
    std::string view = blank_;
    show(view, move, player);
    std::uint64_t sum = 0;
    for (const char byte : view) sum = (sum + static_cast<std::uint64_t>(byte)) * base;
    return sum;
  }

  const Game& game_;
  bool sees_owners_, sees_kinds_, sees_borders_;
  // A view has a letter for each cell. From `borders_` on it has the first cell of the piece on each cell, and
  // from `counts_` on how many pieces of each kind each player has used, where the rules see these.
  std::size_t borders_, counts_;
  std::string blank_;
  std::vector<std::vector<Move>> images_;             // of the moves, under each symmetry
  std::vector<std::array<std::uint64_t, 2>> hashes_;  // by move and player
};

}  // namespace

GameSymmetry read_symmetry(const Game& game, const Line& line, std::size_t read_so_far) {
  require<Exit::limit>(read_so_far < max_symmetries, line, "more than the limit of ", max_symmetries,
                       " symmetries");
  const std::size_t named = game.kinds[0].empty() ? 0 : game.kinds.size();
  GameSymmetry symmetry{{game.board.read_symmetry(line, named), identity(game.kinds.size())}};
  for (std::size_t kind = 0; kind < named; ++kind)
    symmetry.pieces[kind] = game.read_kind(line, line.word(kind));
  require(std::set(symmetry.pieces.begin(), symmetry.pieces.end()).size() == game.kinds.size(), line,
          "a symmetry must name each kind once");
  for (const Move move : game.moves) {
    const std::optional<Move> image = game.image(move, symmetry.cells, symmetry.pieces);
    require(image.has_value(), line, "false symmetry: it maps a piece to no piece");
    symmetry.moves.push_back(image.value_or(move));
  }
  return symmetry;
}

std::size_t check_tree(const Game& game, const Strategy& strategy, Reader& in, const Observer& observer) {
  Viewer viewer(game, strategy, in);
  const Place place = in.next();
  Position start;
  if (const std::optional<Fate> fate = strategy.opening ? game.play(start, *strategy.opening) : std::nullopt) {
    observer.on_ending({*fate, start.length, place});
    return 0;
  }
  Walker walker(game, strategy, viewer, observer);
  walker.list(start, place);
  while (in.at("at")) {
    const Line line = in.take("at", 2);
    const std::uint64_t parent = line.natural(0);
    require(parent < walker.size(), line, "there is no position ", parent, " yet");
    Position position = walker.position(static_cast<std::size_t>(parent));
    const Move move = game.read_move(line, line.word(1));
    require_legal(game, position, move, line);
    const std::optional<Fate> fate = play_round(game, strategy, position, move);
    require(!fate, line, "the play is over in this position");
    walker.list(position, line);
  }
  walker.walk(start, place);
  return walker.size();
}

}  // namespace checker::placement
