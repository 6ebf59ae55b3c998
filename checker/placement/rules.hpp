// The rules of a placement game, in the forms that the walker and a book take. Two players take turns to put
// pieces of their own on empty cells. A position is the list of its moves, and the number of a move says whose
// it is.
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
  Set players = 0;  // who may put it
  Set support = 0;  // the cells that must be filled first
};

struct Position {
  std::array<Move, max_board> moves{};
  std::size_t length = 0;
  Set filled = 0;
  bool is_completed = false;  // a line has ended the game
};

enum class Ends { never, full, one_owner, first_owns, one_kind, all_kinds_differ };

using Fates = std::array<Fate, 2>;  // of the player who is concerned: if that is the first, and if the second

struct Game {
  using Move = placement::Move;
  using Position = placement::Position;
  static constexpr std::size_t max_positions = 4'000'000;  // of a tree

  Board board;
  std::vector<std::string> kinds;  // one empty name, if they have none
  std::optional<std::uint64_t> copies;
  Ends ends = Ends::never;
  Fates completing{}, stuck{};
  std::array<std::uint8_t, max_board + 1> movers{};  // who moves after each number of moves
  bool own_forbid = false, opposing_forbid = false;
  bool has_large_pieces = false;  // some cover several cells

  std::vector<Move> moves;  // all of them, legal or not
  std::vector<Piece> pieces;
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
  [[nodiscard]] std::size_t mover(const Position& position) const { return movers[position.length]; }
  [[nodiscard]] bool allows(const Position& position, Move move) const {
    const Piece& piece = pieces[move];
    const Set obstacles = (piece.cells & position.filled) | (piece.support & ~position.filled) |
                          (~piece.players & only(mover(position)));
    return kinds_restrict() ? obstacles == 0 && kinds_allow(position, move) : obstacles == 0;
  }
  [[nodiscard]] bool kinds_restrict() const { return copies || own_forbid || opposing_forbid; }
  [[nodiscard]] bool kinds_allow(const Position& position, Move move) const;  // by `copies` and `forbid`
  [[nodiscard]] bool completes(const Position& position, Move move) const;    // a line that ends the game
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;
  [[nodiscard]] Position after(Position position, Move move) const;
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const;  // once the game is over
  std::optional<Fate> play(Position& position, Move move) const;

  static constexpr const char* is_no_move = " is illegal here";
  static Position start() { return {}; }
  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    return !position.is_completed && std::ranges::any_of(moves, [&](Move move) {
      return allows(position, move) && visit(move, after(position, move));
    });
  }
  [[nodiscard]] std::size_t count_moves(const Position& position) const;
  static bool is_worth_ordering(const Position& /*position*/) { return true; }
  // Each position tries all moves.
  [[nodiscard]] std::size_t search_limit() const {
    return 100'000'000 / std::max<std::size_t>(moves.size(), 1);
  }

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
