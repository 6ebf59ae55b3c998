// Quarto on at most 16 cells, with the twist or without, for the solver of encoder/game_graph/. As in the
// checker, only *careful* moves are made: those after which the other player cannot complete a line. With the
// twist a move puts the piece in hand on its cell and hands over its piece, and the game starts with piece 0 in
// the second player's hand.
#pragma once

#include <cstring>

#include "encoder/core/input/rows.hpp"
#include "encoder/game_graph/fate.hpp"
#include "encoder/quarto/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::quarto {

class CarefulGame {
 public:
  using Move = quarto::Move;
  // A byte for each line. All lines are worked on at once, in vector registers.
  using Lanes = std::uint8_t __attribute__((vector_size(16)));
  using Lines = std::array<Lanes, 2>;

  struct Position {
    Lines shared;                         // the values that its pieces have in common, as a `Mask` of `Value`
    Lines gaps;                           // its empty cells
    std::uint64_t primed = 0;             // 16 bits for each trait: the cells whose piece has it primed
    std::uint16_t empty = 0, unused = 0;  // the piece in hand counts as used
    std::uint8_t hand = 0, mover = 0, empty_cells = 0;
  };

  explicit CarefulGame(const Game& rules);

  [[nodiscard]] Position start() const;
  // After these pieces have been placed, in a play of careful moves. `hand` counts only with the twist.
  [[nodiscard]] Position position_after(const Play& placed, Piece hand) const;
  static std::size_t mover(const Position& position) { return position.mover; }
  static bool can_draw() { return true; }
  static Fate fate(const Position& position, std::size_t player) {
    if (position.unused == 0) return Fate::draws;
    return player == position.mover ? Fate::loses : Fate::wins;
  }

  [[nodiscard]] Position after(const Position& position, Move move) const {
    Position next = with_piece(position, move.cell, twist_ ? Piece(position.hand) : move.piece);
    next.unused &= static_cast<std::uint16_t>(~bit(move.piece));
    next.hand = static_cast<std::uint8_t>(move.piece);
    return next;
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
    std::size_t moves = 0;
    for (const Cell cell : Members<Cell>{position.empty}) moves += count(careful_pieces(position, cell));
    return moves;
  }
  static bool is_worth_ordering(const Position& position) { return position.empty_cells >= 7; }
  static std::size_t search_limit() { return 20'000'000; }

  [[nodiscard]] std::uint64_t key(const Position& position) const;
  [[nodiscard]] std::uint64_t hash(const Position& position) const { return key(position); }
  [[nodiscard]] auto hashes_after(const Position& /*position*/) const {
    return [this](Move /*move*/, const Position& next) { return key(next); };
  }
  [[nodiscard]] std::size_t rank(const Position& /*position*/, Move /*move*/, const Position& next) const {
    return count_moves(next);
  }
  static bool is_opening(const Position& position) { return position.empty_cells >= 13; }
  [[nodiscard]] bool is_endgame(const Position& position) const {
    return position.empty_cells <= (twist_ ? 10 : 7);
  }
  static std::size_t easy_positions() { return 0; }

  [[nodiscard]] std::string word(Move move) const;
  [[nodiscard]] Move move_of(const Word& word) const;
  [[nodiscard]] std::string symmetry_lines() const;

 private:
  using MaskMap =
      std::array<std::array<std::uint16_t, 256>, 2>;  // the image of a set of cells, a byte at a time

  [[nodiscard]] Position with_piece(Position position, Cell cell, Piece piece) const {
    for (std::size_t half = 0; half < 2; ++half) {
      position.shared[half] &= off_[cell][half] | values_[piece];
      position.gaps[half] += ~off_[cell][half];
    }
    position.primed |= spread_[piece] << cell;
    position.empty &= static_cast<std::uint16_t>(~bit(cell));
    --position.empty_cells;
    position.mover ^= 1U;
    return position;
  }

  // The values of the lines that lack one piece, once this one is on the cell.
  [[nodiscard]] std::size_t threats(const Position& position, Cell cell, Lanes values) const {
    Lanes all{};
    for (std::size_t half = 0; half < (has_many_lines_ ? 2U : 1U); ++half) {
      const Lanes off = off_[cell][half];
      const Lanes lacks_one = position.gaps[half] + ~off == 1;
      all |= position.shared[half] & (off | values) & lacks_one;
    }
    std::array<std::uint64_t, 2> words{};
    std::memcpy(words.data(), &all, sizeof(all));
    std::uint64_t folded = words[0] | words[1];
    folded |= folded >> 32;
    folded |= folded >> 16;
    folded |= folded >> 8;
    return folded & 255U;
  }

  [[nodiscard]] Mask careful_pieces(const Position& position, Cell cell) const {
    if (twist_) return position.unused & ~Mask{pieces_with_[threats(position, cell, values_[position.hand])]};
    const std::size_t elsewhere = threats(position, cell, Lanes{});
    const std::size_t through = threats(position, cell, ~Lanes{});
    Mask careful = 0;
    for (const Piece piece : Members<Piece>{position.unused}) {
      const Mask completing = pieces_with_[elsewhere | (through & values_[piece][0])];
      if ((completing & position.unused & ~bit(piece)) == 0) careful |= bit(piece);
    }
    return careful;
  }

  Game rules_;
  bool twist_, has_many_lines_;
  std::array<Lines, max_tree_cells> off_{};     // for each cell: 255 for each line that does not have it
  std::array<Lanes, max_tree_cells> values_{};  // of each piece, in every lane
  std::array<std::uint64_t, max_tree_cells> spread_{};  // each piece as `Position::primed` has it on cell 0
  std::array<std::uint16_t, 256> pieces_with_{};        // any of some values
  Group symmetries_;
  std::vector<MaskMap> mask_maps_;                     // one for each of them
  std::vector<std::vector<std::uint16_t>> best_maps_;  // for each set of filled cells: those that make it least
};

}  // namespace pairproof::quarto
