// The rules of a placement game, in the form that the walker takes. Two players take turns to put a piece of
// their own on empty cells. A position is the list of its moves, so the pieces of one player are every other
// one.
#pragma once

#include <array>

#include "checker/mirror.hpp"
#include "checker/small_set.hpp"

namespace checker::placement {

inline constexpr std::size_t max_board = 64;  // cells
inline constexpr std::size_t max_kinds = 8;
inline constexpr std::size_t max_spots = 4096;  // the sets of cells that a piece can cover

enum Move : std::uint16_t {};  // an index into Game::pieces

// A piece as it lies on the board.
struct Piece {
  std::size_t kind = 0;
  Set cells = 0;
  Set in_line = 0;  // the cells of all the lines that it touches
};

struct Position {
  std::array<Move, max_board> moves{};
  std::size_t length = 0;
  Set filled = 0;
};

enum class Ends { never, full, one_owner, one_kind, all_kinds_differ };

struct Game {
  using Position = placement::Position;
  static constexpr std::size_t max_positions = 4'000'000;  // of a tree

  Board board;
  std::vector<std::string> kinds;  // one empty name, if they have none
  std::optional<std::uint64_t> copies;
  Ends ends = Ends::never;
  Fate completing = Fate::wins, stuck = Fate::draws;
  bool own_forbid = false, opposing_forbid = false;

  std::vector<Move> moves;    // all of them, legal or not
  std::vector<Piece> pieces;  // all of one size
  std::vector<std::string> names;
  std::map<std::string, Move> by_name;
  std::map<std::pair<std::size_t, Set>, Move> by_kind_and_cells;
  std::vector<std::vector<Set>> lines_through;  // each cell

  template <class Visit>
  void for_each_move(const Position& position, Visit visit) const {
    for (const Move move : moves) {
      if (allows(position, move)) visit(move);
    }
  }
  [[nodiscard]] bool allows(const Position& position, Move move) const {
    return (pieces[move].cells & position.filled) == 0 && kinds_allow(position, move);
  }
  [[nodiscard]] bool kinds_allow(const Position& position, Move move) const;  // by `copies` and `forbid`
  [[nodiscard]] bool completes(const Position& position, Move move) const;    // a line that ends the game
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;
  std::optional<Fate> play(Position& position, Move move) const;

  // Nothing if the image of its cells is no piece.
  [[nodiscard]] std::optional<Move> image(Move move, const Permutation& of_cells,
                                          const Permutation& of_kinds) const;
  [[nodiscard]] const std::string& name(Move move) const { return names[move]; }
  [[nodiscard]] Move read_move(const Place& where, const std::string& name) const;
  [[nodiscard]] std::vector<Move> read_moves(const Line& line, std::size_t first) const;
  [[nodiscard]] std::size_t read_kind(const Place& where, const std::string& name) const;
};

using Strategy = Mirror<Move>;  // its theta maps the kinds

}  // namespace checker::placement
