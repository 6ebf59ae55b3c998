// The symmetries and keys of a placement game, for its trees and books. A tree gives the positions for the
// walker, each as a move in an earlier one.
#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr std::size_t max_symmetries = 1024;
constexpr std::size_t cell_bits = 6;  // enough for the number of a cell
constexpr std::size_t kind_bits = 3;
constexpr std::size_t count_bits = 8;
constexpr std::size_t max_planes = 2 + kind_bits + cell_bits + 2;
static_assert(max_board <= 1U << cell_bits && max_kinds <= 1U << kind_bits);

// All that the rules can see of one piece, as some *planes*. The first has its cells, and so has one for each
// bit that is set in its owner, its kind and its first cell. Where copies are limited, a plane for each player
// counts the pieces of each kind. Pieces do not overlap, so their planes add up to those of a position.
std::vector<Set> planes_of(const Game& game, const Piece& piece, std::size_t player) {
  std::vector<Set> planes{piece.cells};
  const auto show = [&](std::size_t number, std::size_t bits) {
    for (std::size_t bit = 0; bit < bits; ++bit) planes.push_back(has(number, bit) ? piece.cells : 0);
  };
  const bool kinds_end_it = game.ends == Ends::one_kind || game.ends == Ends::all_kinds_differ;
  if (game.ends == Ends::one_owner || game.ends == Ends::first_owns || game.own_forbid != game.opposing_forbid)
    show(player, 1);
  if (game.kinds.size() > 1 && (kinds_end_it || game.own_forbid || game.opposing_forbid))
    show(piece.kind, kind_bits);
  if (game.ends == Ends::all_kinds_differ && game.has_large_pieces) show(lowest(piece.cells), cell_bits);
  for (std::size_t counted = 0; game.copies && counted < 2; ++counted)
    planes.push_back(counted == player ? only(count_bits * piece.kind) : 0);
  return planes;
}

// A view is the planes of a position, after a symmetry has moved it. So the plays from two positions that have
// a view and their length in common end alike.
class Viewer {
 public:
  using Key = std::string;  // the bytes of the least view, and the length

  Viewer(const Game& game, Reader& in, const Strategy* strategy = nullptr) : game_(game), images_{game.moves} {
    while (in.at("symmetry")) {
      const Line line = in.take("symmetry");
      const GameSymmetry symmetry = read_symmetry(game, line, images_.size());
      if (strategy != nullptr) {
        strategy->test(symmetry, line);
        require(!strategy->opening || symmetry.moves[*strategy->opening] == strategy->opening, line,
                "false symmetry: it moves the opening");
      }
      images_.push_back(symmetry.moves);
    }
    for (const Piece& piece : game.pieces) {
      const std::array by_player{planes_of(game, piece, 0), planes_of(game, piece, 1)};
      planes_.resize(by_player[0].size());
      for (std::size_t i = 0; i < planes_.size(); ++i)
        planes_[i].push_back({by_player[0].at(i), by_player[1].at(i)});
    }
  }

  [[nodiscard]] Key key(const Position& position) const {
    std::array<Set, max_planes> least{};
    for (const std::vector<Move>& image : images_) {
      bool is_less = &image == &images_.front();
      for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        Set sum = 0;
        for (std::size_t i = 0; i < position.length; ++i)
          sum += planes_[plane][image[position.moves[i]]][game_.movers[i]];
        if (!is_less && sum > least[plane]) break;
        if (sum < least[plane]) is_less = true;
        least[plane] = sum;
      }
    }
    return Key(reinterpret_cast<const char*>(least.data()), planes_.size() * sizeof(Set)) +
           static_cast<char>(position.length);
  }

 private:
  const Game& game_;
  std::vector<std::vector<Move>> images_;                // of the moves, under each symmetry
  std::vector<std::vector<std::array<Set, 2>>> planes_;  // by plane, move and player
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
    const Piece& from = game.pieces[move];
    const Piece& to = game.pieces[symmetry.moves.back()];
    require(to.players == from.players, line, "false symmetry: it gives a piece to the other player");
    require(to.support == image_of(symmetry.cells, from.support), line,
            "false symmetry: it does not keep gravity");
  }
  return symmetry;
}

std::size_t check_tree(const Game& game, const Strategy& strategy, Reader& in, const Observer& observer) {
  Viewer viewer(game, in, &strategy);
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

Claim read_winner(const Line& line, const std::shared_ptr<const Subject>& subject) {
  return read_claim_on_winner<Viewer>(
      line, subject->text, [subject](const Place& where) -> const Game& { return subject->game(where); });
}

}  // namespace checker::placement
