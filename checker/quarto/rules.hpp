// The rules of Quarto, and the mirror strategy.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "checker/board.hpp"
#include "checker/small_set.hpp"

namespace checker::quarto {

enum Piece : std::size_t {};  // one bit a trait, set for a prime; trait a is the highest: ab'cd' is 0101

inline constexpr std::size_t max_pieces = 64;
inline constexpr std::size_t max_tree_cells = 16;  // above it there are no trees, steps or census

struct Move {
  Cell cell;
  Piece piece;
  friend bool operator==(const Move&, const Move&) = default;
};

struct Position {
  std::array<std::uint8_t, max_pieces> pieces{};  // by cell; meaningful where filled
  Set filled = 0, used = 0;

  [[nodiscard]] Piece on(Cell cell) const { return Piece{pieces[cell]}; }
  [[nodiscard]] std::size_t moves() const { return static_cast<std::size_t>(std::popcount(filled)); }
  [[nodiscard]] bool allows(Move move) const { return !has(filled, move.cell) && !has(used, move.piece); }
  [[nodiscard]] Position play(Move move) const {
    Position after = *this;
    after.pieces[move.cell] = static_cast<std::uint8_t>(move.piece);
    after.filled |= only(move.cell);
    after.used |= only(move.piece);
    return after;
  }
};

// The steps of a case analysis weaken the game, by dropping lines and ignoring traits.
struct Game {
  explicit Game(Board cells_and_lines);

  Board board;
  std::size_t traits;
  Set all;  // every cell, and every piece
  std::vector<Set> lines;
  Set ignored = 0;

  [[nodiscard]] std::size_t size() const { return board.size(); }
  [[nodiscard]] Members<Cell> cells() const { return {all}; }
  [[nodiscard]] Members<Piece> pieces() const { return {all}; }
  [[nodiscard]] bool is_won(const Position& position) const;
  [[nodiscard]] bool has_winning_move(const Position& position) const;

  [[nodiscard]] std::string piece_name(Piece piece) const;  // without the ignored traits
  [[nodiscard]] Piece piece(const Place& where, const std::string& name) const;
  [[nodiscard]] std::vector<Move> read_moves(const Line& line) const;

 private:
  [[nodiscard]] Set pieces_that_fit(const Position& position, Set cells) const;
  std::vector<Set> primed_;  // for each trait, the pieces that have it primed
};

struct Strategy {
  Permutation f, theta;
  [[nodiscard]] Move reply(Move move) const { return {Cell{f[move.cell]}, Piece{theta[move.piece]}}; }
  [[nodiscard]] Cells first_cells() const;  // the earlier cell of each pair of f, in order
};

// Reads a `cells` and a `pieces` line, and requires two involutions without fixed points.
Strategy read_strategy(const Game& game, const Line& cells, const Line& pieces);

}  // namespace checker::quarto
