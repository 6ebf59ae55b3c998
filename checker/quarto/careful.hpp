// Quarto, with the twist or without, in the form that a book takes. A move that lets the other player complete
// a line loses, so only the other, *careful* moves are made. No line is then ever completed: a player who has
// no careful move has lost, unless there is no piece left to choose, and the game is drawn.
//
// With the twist a move puts the piece in hand on its cell, and hands over its piece. Flips of traits take any
// piece to any other, so the game starts where the first player has handed over piece 0.
#pragma once

#include "checker/quarto/tree.hpp"

namespace checker::quarto {

using Values = std::uint8_t;  // a bit for each trait if primed, and four places higher if not
inline constexpr std::size_t max_traits = 4;
inline constexpr std::size_t most_lines = 32;  // of any variant on 16 cells
using ByLine = std::array<std::uint8_t, most_lines>;

class CarefulGame {
 public:
  using Move = quarto::Move;
  struct Position {
    ByLine shared{};                                 // the values that all the pieces on each line have
    ByLine gaps{};                                   // its empty cells
    std::array<std::uint16_t, max_traits> primed{};  // for each trait, the cells whose piece has it primed
    Set empty = 0, unused = 0;                       // the piece in hand counts as used
    Piece hand{};
    std::size_t mover = 0;
  };
  static constexpr const char* is_no_move = " is illegal here, or lets the other player complete a line";

  CarefulGame(const Game& game, bool has_twist) : rules(game), twist(has_twist), through_(game.size()) {
    for (std::size_t line = 0; line < game.lines.size(); ++line) {
      for (const Cell cell : Members<Cell>{game.lines[line]}) through_[cell].at(line) = 1;
    }
    for (const Piece piece : game.pieces()) {
      values_.at(piece) = static_cast<Values>(piece | (~piece & (game.size() - 1)) << max_traits);
      for (std::size_t some = 0; some < pieces_with_.size(); ++some)
        pieces_with_[some] |= (some & values_[piece]) != 0 ? only(piece) : 0;
    }
  }

  [[nodiscard]] Position start() const {
    Position position{
        .empty = rules.all, .unused = twist ? rules.all & ~only(0) : rules.all, .mover = twist ? 1U : 0U};
    position.shared.fill(UINT8_MAX);
    for (std::size_t line = 0; line < rules.lines.size(); ++line)
      position.gaps.at(line) = static_cast<std::uint8_t>(std::popcount(rules.lines[line]));
    return position;
  }

  static std::size_t mover(const Position& position) { return position.mover; }

  static Fate fate(const Position& position, std::size_t player) {
    if (position.unused == 0) return Fate::draws;
    return player == position.mover ? Fate::loses : Fate::wins;
  }

  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    for (const Cell cell : Members<Cell>{position.empty}) {
      for (const Piece piece : Members<Piece>{careful_pieces(position, cell)}) {
        if (visit(Move{cell, piece}, after(position, {cell, piece}))) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t count_moves(const Position& position) const {
    int count = 0;
    for (const Cell cell : Members<Cell>{position.empty})
      count += std::popcount(careful_pieces(position, cell));
    return static_cast<std::size_t>(count);
  }
  static bool is_worth_ordering(const Position& position) { return std::popcount(position.empty) >= 7; }
  static std::size_t search_limit() { return 20'000'000; }

  // A cell, a comma, and a piece as a hexadecimal digit.
  [[nodiscard]] Move read_move(const Place& where, const std::string& word) const {
    require(word.size() > 2 && word[word.size() - 2] == ',', where, "there is no move ", word);
    return {rules.board.cell(where, word.substr(0, word.size() - 2)), Piece{hexadecimal.find(word.back())}};
  }
  [[nodiscard]] std::string name(Move move) const {
    return join(rules.board.name(move.cell), ',', hexadecimal[move.piece]);
  }

  const Game rules;
  const bool twist;

 private:
  // What a line shares once a piece is put on the board. Where `is_on_it` is 0, the mask is all ones.
  [[nodiscard]] Values still_shared(Values shared, std::uint8_t is_on_it, Piece piece) const {
    return shared & static_cast<Values>(values_[piece] | (is_on_it - 1));
  }

  // The pieces that would complete a line, once this one has been put on the cell. The loop has a fixed length
  // and no branch, so that the compiler does all lines at once.
  [[nodiscard]] Set completing_pieces(const Position& position, Cell cell, Piece put) const {
    const ByLine& through = through_[cell];
    Values threatened = 0;
    for (std::size_t line = 0; line < most_lines; ++line) {
      const Values if_one_gap =
          static_cast<std::uint8_t>(position.gaps[line] - through[line]) == 1 ? UINT8_MAX : 0;
      threatened |= static_cast<Values>(still_shared(position.shared[line], through[line], put) & if_one_gap);
    }
    return pieces_with_[threatened];
  }

  [[nodiscard]] Set careful_pieces(const Position& position, Cell cell) const {
    if (twist) return position.unused & ~completing_pieces(position, cell, position.hand);
    Set careful = 0;
    for (const Piece piece : Members<Piece>{position.unused}) {
      if ((completing_pieces(position, cell, piece) & position.unused & ~only(piece)) == 0)
        careful |= only(piece);
    }
    return careful;
  }

  [[nodiscard]] Position after(Position position, Move move) const {
    const Piece put = twist ? position.hand : move.piece;
    const ByLine through = through_[move.cell];
    for (std::size_t line = 0; line < most_lines; ++line) {
      position.shared[line] = still_shared(position.shared[line], through[line], put);
      position.gaps[line] -= through[line];
    }
    for (std::size_t trait = 0; trait < max_traits; ++trait)
      position.primed[trait] |= static_cast<std::uint16_t>((put >> trait & 1U) << move.cell);
    position.empty &= ~only(move.cell);
    position.unused &= ~only(move.piece);
    position.hand = move.piece;
    position.mover = 1 - position.mover;
    return position;
  }

  std::vector<ByLine> through_;  // for each cell, 1 for each line that has it
  std::array<Values, max_tree_cells> values_{};
  std::array<Set, UINT8_MAX + 1> pieces_with_{};  // any of some values
};

// Up to renamings and flips of traits, a position is its filled cells and the ways in which the traits divide
// them in two. The piece in hand counts as one more cell. A key spells that out after one of the listed
// symmetries.
class CarefulKeys {
 public:
  using Key = std::string;

  CarefulKeys(const CarefulGame& game, Reader& in) : game_(game), symmetries_{identity(game.rules.size())} {
    constexpr std::size_t most = 2048;
    for (std::size_t read = 1; in.at("symmetry"); ++read) {
      const Line line = in.take("symmetry");
      require<Exit::limit>(read < most, line, "more than the limit of ", most, " symmetries");
      symmetries_.insert(game.rules.board.read_symmetry(line, 0));
    }
  }

  // Of the images with the least set of filled cells, the least.
  Key key(const CarefulGame::Position& position) {
    const Set filled = game_.rules.all & ~position.empty;
    std::vector<const Permutation*>& best = best_symmetries_[filled];
    if (best.empty())
      best = least_by(symmetries_, [&](const Permutation& map) { return image_of(map, filled); });
    const Set hand = game_.twist ? only(max_tree_cells) : 0;
    std::array<std::uint16_t, 1 + max_traits> least{};
    for (const Permutation* map : best) {
      std::array<std::uint16_t, 1 + max_traits> view{static_cast<std::uint16_t>(image_of(*map, filled))};
      for (std::size_t trait = 0; trait < game_.rules.traits; ++trait) {
        const Set primed = image_of(*map, position.primed[trait]) | (has(position.hand, trait) ? hand : 0);
        const Set unprimed = primed ^ (view[0] | hand);
        view[1 + trait] = static_cast<std::uint16_t>(std::min(primed, unprimed));  // the part without the hand
      }
      std::sort(view.begin() + 1, view.end());
      if (map == best.front() || view < least) least = view;
    }
    return {reinterpret_cast<const char*>(least.data()), sizeof(least)};
  }

 private:
  const CarefulGame& game_;
  std::set<Permutation> symmetries_;
  std::unordered_map<Set, std::vector<const Permutation*>> best_symmetries_;  // by the filled cells
};

}  // namespace checker::quarto
