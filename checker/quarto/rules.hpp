// The rules of Quarto, in the form that the walker takes.
#pragma once

#include <array>

#include "checker/mirror.hpp"
#include "checker/small_set.hpp"

namespace checker::quarto {

enum Piece : std::size_t {};  // one bit a trait, set for a prime; trait a is the highest: ab'cd' is 0101

inline constexpr std::size_t max_pieces = 64;

struct Move {
  Cell cell;
  Piece piece;
  friend bool operator==(const Move&, const Move&) = default;
};

struct Position {
  std::array<std::uint8_t, max_pieces> pieces{};  // by cell; meaningful where filled
  Set filled = 0, used = 0;
  std::size_t length = 0;  // the number of pieces

  [[nodiscard]] Piece on(Cell cell) const { return Piece{pieces[cell]}; }
  void put(Move move) {
    pieces[move.cell] = static_cast<std::uint8_t>(move.piece);
    filled |= only(move.cell);
    used |= only(move.piece);
    ++length;
  }
};

// The steps of a case analysis weaken the game, by dropping lines and ignoring traits.
struct Game {
  using Position = quarto::Position;
  static constexpr std::size_t max_positions = 20'000'000;  // of a tree

  explicit Game(Board cells_and_lines);

  Board board;
  std::size_t traits;
  Set all;  // every cell, and every piece
  std::vector<Set> lines;
  Set ignored = 0;

  [[nodiscard]] std::size_t size() const { return board.size(); }
  [[nodiscard]] Members<Cell> cells() const { return {all}; }
  [[nodiscard]] Members<Piece> pieces() const { return {all}; }

  template <class Visit>
  void for_each_move(const Position& position, Visit visit) const {
    for (const Cell cell : Members<Cell>{all & ~position.filled}) {
      for (const Piece piece : Members<Piece>{all & ~position.used}) visit(Move{cell, piece});
    }
  }
  static bool allows(const Position& position, Move move) {
    return !has(position.filled, move.cell) && !has(position.used, move.piece);
  }
  static Move image(Move move, const Permutation& of_cells, const Permutation& of_pieces) {
    return {Cell{of_cells[move.cell]}, Piece{of_pieces[move.piece]}};
  }
  [[nodiscard]] bool completes(const Position& position, Move move) const;  // a line that wins
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;
  std::optional<Fate> play(Position& position, Move move) const {
    const bool wins = completes(position, move);
    position.put(move);
    if (wins) return Fate::wins;
    return position.filled == all ? std::optional(Fate::draws) : std::nullopt;
  }

  [[nodiscard]] std::string piece_name(Piece piece) const;  // without the ignored traits
  [[nodiscard]] std::string name(Move move) const {
    return piece_name(move.piece) + " on " + board.name(move.cell);
  }
  [[nodiscard]] Piece piece(const Place& where, const std::string& name) const;

 private:
  [[nodiscard]] Set pieces_that_fit(const Position& position, Set cells) const;
  std::vector<Set> primed_;  // for each trait, the pieces that have it primed
};

using Strategy = Mirror<Move>;

// Reads a `cells` and a `pieces` line, and requires two involutions without fixed points. So every mirror reply
// is legal, and the strategy never breaks down.
Strategy read_strategy(const Game& game, const Line& cells, const Line& pieces);

}  // namespace checker::quarto
