// The rules of Quarto, and mirror strategies.
#pragma once

#include <array>
#include <cassert>
#include <string>
#include <vector>

#include "encoder/board/board.hpp"
#include "encoder/board/permutation.hpp"

namespace pairproof::quarto {

// One bit a trait, set for a prime, with trait a highest:   a b' c d'
//                                                           0 1  0 1
using Piece = Index<struct PieceTag>;

// One side of one trait, such as b'. Value 2t is bit t clear, and 2t + 1 is bit t set.
using Value = Index<struct ValueTag>;

inline constexpr std::size_t max_tree_cells = 16;

struct Move {
  Cell cell;
  Piece piece;
  friend bool operator==(const Move&, const Move&) = default;
};
using Play = std::vector<Move>;

struct Position {
  std::array<std::uint8_t, 64> pieces{};
  Mask filled = 0;
  Mask used = 0;

  [[nodiscard]] Piece at(Cell cell) const { return Piece(pieces[cell]); }
  [[nodiscard]] bool allows(Move move) const {
    return !contains(filled, move.cell) && !contains(used, move.piece);
  }
  void put(Move move) {
    assert(allows(move));
    pieces[move.cell] = static_cast<std::uint8_t>(move.piece);
    filled |= bit(move.cell);
    used |= bit(move.piece);
  }
};

Position position_after(const Play& play);

class Game {
 public:
  explicit Game(const GridShape& shape, bool twist = false);
  // The game in which only the given lines win, and not on the traits in `ignored`.
  [[nodiscard]] Game weakened(const std::vector<std::size_t>& cited, Mask ignored) const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool has_twist() const {
    return twist_;
  }  // each player places the piece that the other has chosen
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::size_t size() const { return board_.size(); }
  [[nodiscard]] bool has_trees() const { return size() <= max_tree_cells; }
  [[nodiscard]] std::size_t traits() const { return first(size()); }
  [[nodiscard]] Mask all() const { return ~Mask{0} >> (64 - size()); }  // cells, or pieces
  [[nodiscard]] Below<Piece> pieces() const { return {size()}; }
  [[nodiscard]] const std::vector<Mask>& lines() const { return lines_; }  // as in board().lines
  [[nodiscard]] Mask ignored() const { return ignored_; }

  [[nodiscard]] Mask values() const { return values_; }  // those that win
  [[nodiscard]] Mask values_of(Piece piece) const { return values_of_[piece] & values_; }
  [[nodiscard]] Mask pieces_with(Value value) const { return pieces_with_[value]; }
  // The values that all the pieces on `cells` have.
  [[nodiscard]] Mask shared_values(const Position& position, Mask cells) const {
    Mask shared = values_;
    for (const Cell cell : Members<Cell>{cells}) shared &= values_of_[position.at(cell)];
    return shared;
  }

  [[nodiscard]] char trait_name(std::size_t trait) const {
    return static_cast<char>('a' + traits() - 1 - trait);
  }
  [[nodiscard]] std::string trait_names(Mask some) const;  // a space apart, from a on
  [[nodiscard]] std::string value_name(Value value) const;
  [[nodiscard]] std::string piece_name(Piece piece, Mask without = 0) const;

 private:
  std::string name_;
  bool twist_;
  Board board_;
  std::vector<Mask> lines_;
  Mask ignored_ = 0;
  Mask values_ = 0;
  std::vector<Mask> values_of_;
  std::vector<Mask> pieces_with_;
};

struct Strategy {
  Permutation f;
  Permutation theta;

  [[nodiscard]] Cell partner(Cell cell) const { return Cell(f[cell]); }
  [[nodiscard]] Piece partner(Piece piece) const { return Piece(theta[piece]); }
  [[nodiscard]] Move reply(Move move) const { return {partner(move.cell), partner(move.piece)}; }
  [[nodiscard]] Cells first_cells() const;  // the earlier cell of each pair
  friend bool operator==(const Strategy&, const Strategy&) = default;
};

}  // namespace pairproof::quarto
