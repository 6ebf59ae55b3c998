// The rules of a placement game, and the mirror strategy. Two players take turns to put a piece of their own on
// empty cells. A position is the list of its moves, so the pieces of one player are every other one.
#pragma once

#include <array>
#include <optional>

#include "checker/board.hpp"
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
enum class Fate { wins, draws, loses };  // of one player, when the game is over

struct Game {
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

  [[nodiscard]] bool allows(const Position& position, Move move) const;
  [[nodiscard]] bool completes(const Position& position, Move move) const;  // a line that ends the game
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;
  // Makes a legal move. If the game is then over, returns the fate of the player who made it.
  std::optional<Fate> play(Position& position, Move move) const;

  // Nothing if the image of its cells is no piece.
  [[nodiscard]] std::optional<Move> image(Move move, const Permutation& of_cells,
                                          const Permutation& of_kinds) const;
  [[nodiscard]] Move read_move(const Place& where, const std::string& name) const;
  [[nodiscard]] Move read_legal_move(const Line& line, std::size_t word, const Position& position) const;
  [[nodiscard]] std::size_t read_kind(const Place& where, const std::string& name) const;
};

// These two return the fate of the mirror player, once the play is over.
struct Strategy {
  Permutation f, theta;  // involutions, of the cells and of the kinds
  std::optional<Move> opening;

  std::optional<Fate> start(const Game& game, Position& empty) const;
  // Makes a legal move of the opponent, and then the strategy's answer if there is one.
  std::optional<Fate> play_round(const Game& game, Position& position, Move move) const;
};

Permutation unmoved(std::size_t size);

}  // namespace checker::placement
