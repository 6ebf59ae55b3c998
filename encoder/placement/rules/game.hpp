// The moves and positions of a placement game. `Set` is a set of cells: one word for the searches, and wide
// enough for any board for all else. A move has the same number in both.
#pragma once

#include <bitset>
#include <unordered_map>

#include "encoder/placement/rules/rules.hpp"

namespace pairproof::placement {

using Move = Index<struct MoveTag>;  // a kind on a spot
using Moves = std::vector<Move>;
using WideSet = std::bitset<max_cells>;

template <class Set = Mask>
Set mask_of(const Cells& cells) {
  Set set = 0;
  for (const Cell cell : cells) set |= Set{1} << cell;
  return set;
}
Cells cells_of(Mask mask);
Cells cells_of(const WideSet& set);
Cells image_of(const Permutation& map, Cells cells);  // ascending

template <class Set, std::size_t Capacity>
class GameOn : public Rules {
 public:
  struct Position {
    Set filled = 0;
    std::array<Set, 2> owned{};  // by the first player, and by the second
    std::array<Set, max_kinds> of_kind{};
    std::array<std::uint16_t, Capacity> moves{};  // so far
    std::uint16_t length = 0;
    std::uint8_t mover = 0;
    bool is_completed = false;  // a line has ended the game
  };

  explicit GameOn(Rules rules);

  [[nodiscard]] Below<Move> moves() const { return {pieces_.size()}; }
  [[nodiscard]] std::size_t kind(Move move) const { return pieces_[move].kind; }
  [[nodiscard]] const Set& cells(Move move) const { return pieces_[move].cells; }
  [[nodiscard]] const Cells& spot(Move move) const { return spots_[move]; }  // the same as a list
  [[nodiscard]] bool is_for(Move move, std::size_t player) const {
    return contains(pieces_[move].players, player);
  }
  [[nodiscard]] const Set& support(Move move) const { return pieces_[move].support; }  // must be filled first
  [[nodiscard]] const Moves& moves_of(std::size_t player) const { return moves_of_[player]; }
  [[nodiscard]] std::optional<Move> find_move(std::size_t kind, const Set& cells) const;
  [[nodiscard]] std::optional<Move> image(Move move, const Permutation& of_cells,
                                          const Permutation& of_kinds) const;
  [[nodiscard]] const Set& line(std::size_t index) const { return lines_[index]; }
  [[nodiscard]] const std::vector<std::size_t>& lines_through(Cell cell) const { return lines_through_[cell]; }

  [[nodiscard]] Move move_on(const Position& position,
                             const Set& some) const;  // the first on some filled cells
  [[nodiscard]] bool has_run_out(const Position& position, std::size_t kind) const;
  // The cells of those pieces that keep this one out of a line.
  [[nodiscard]] Set forbidding(const Position& position, Move move) const;
  [[nodiscard]] bool allows(const Position& position, Move move) const {
    const Piece& piece = pieces_[move];
    if ((position.filled & (piece.cells | piece.support)) != piece.support || !is_for(move, position.mover))
      return false;
    return (forbid == Forbid::nothing || forbidding(position, move) == 0) &&
           (!copies || !has_run_out(position, piece.kind));
  }
  [[nodiscard]] bool is_stuck(const Position& position) const;
  // The line by which the move would end the game.
  [[nodiscard]] std::optional<std::size_t> completed_line(const Position& position, Move move) const;
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;

  void put(Position& position, Move move) const;
  // This also sees whether the move completes a line.
  [[nodiscard]] Position after(const Position& position, Move move) const;
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const;  // once the game is over
  // Makes the move. If the game is then over, returns the fate of the player who moved.
  std::optional<Fate> play(Position& position, Move move) const;
  [[nodiscard]] Position position_after(const Moves& play) const;

  Frame frame;

 private:
  struct Piece {
    std::size_t kind;
    Set cells;
    Set in_line;   // the cells of all the lines that it touches
    Mask players;  // who may put it
    Set support;
  };

  [[nodiscard]] bool ends_game(const Position& position, Move move, const Set& line) const;

  std::vector<Piece> pieces_;  // the kinds of one spot stand together
  std::vector<Cells> spots_;
  std::array<Moves, 2> moves_of_;
  std::array<std::uint8_t, Capacity + 1> movers_{};  // after each number of moves
  std::vector<Set> lines_;
  std::vector<std::vector<std::size_t>> lines_through_;  // each cell
  std::unordered_map<Set, Move> first_on_;               // each spot: the move of the first kind
};

using Game = GameOn<WideSet, max_cells>;
using SmallGame = GameOn<Mask, max_board>;
using SmallPosition = SmallGame::Position;

// Whether a tree or a book can be about these rules.
bool is_small(const Game& game);

}  // namespace pairproof::placement
