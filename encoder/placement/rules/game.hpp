// The rules of a placement game: two players take turns to put a piece of their own on empty cells.
#pragma once

#include <array>
#include <string_view>

#include "encoder/board/permutation.hpp"
#include "encoder/game_graph/fate.hpp"
#include "encoder/placement/rules/frame.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_board = 64;  // cells
inline constexpr std::size_t max_kinds = 8;

enum class Ends { never, full, one_owner, first_owns, one_kind, all_kinds_differ };
enum class Forbid { nothing, opposing, own, both };
// The first three are for the player who is concerned, and the others name the winner.
enum class Outcome { wins, loses, draws, first, second };

Fate fate_of(Outcome outcome, std::size_t concerned);

// A value, and its name both in a rules file and in the checker's format.
template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

inline constexpr std::array<Named<Ends>, 6> ends_names{{{"never", Ends::never},
                                                        {"full", Ends::full},
                                                        {"one-owner", Ends::one_owner},
                                                        {"first-owns", Ends::first_owns},
                                                        {"one-kind", Ends::one_kind},
                                                        {"all-kinds-differ", Ends::all_kinds_differ}}};
inline constexpr std::array<Named<Outcome>, 4> completing_names{{{"wins", Outcome::wins},
                                                                 {"loses", Outcome::loses},
                                                                 {"first", Outcome::first},
                                                                 {"second", Outcome::second}}};
inline constexpr std::array<Named<Outcome>, 5> stuck_names{{{"draws", Outcome::draws},
                                                            {"loses", Outcome::loses},
                                                            {"wins", Outcome::wins},
                                                            {"first", Outcome::first},
                                                            {"second", Outcome::second}}};
inline constexpr std::array<Named<Forbid>, 4> forbid_names{{{"nothing", Forbid::nothing},
                                                            {"opposing", Forbid::opposing},
                                                            {"own", Forbid::own},
                                                            {"both", Forbid::both}}};

template <class Names, class Value>
std::string name_among(const Names& names, Value value) {
  for (const Named<Value>& named : names) {
    if (named.value == value) return std::string(named.name);
  }
  return "";
}

inline constexpr const char* edge_shape = "edge";  // in place of a shape: the two ends of an edge of a graph

// What the pieces of one player cover.
struct Covers {
  std::string shape = "X";
  std::vector<Mask> spots;  // the sets of cells, ascending, and all of one size

  [[nodiscard]] std::size_t size() const { return spots.empty() ? 0 : count(spots[0]); }
};

struct Rules {
  std::string board_name;  // such as "tictactoe 4x4 k=4"; empty if the lines are listed
  Board board;
  std::vector<std::string> kinds{""};  // one empty name, if they have none
  std::optional<std::uint64_t> copies;
  std::array<Covers, 2> covers;
  bool turning = true;
  Ends ends = Ends::never;
  Outcome completing = Outcome::wins;
  Outcome stuck = Outcome::draws;
  Forbid forbid = Forbid::nothing;
  std::array<std::size_t, 2> turns{1, 1};  // the moves in a turn of each player
  std::vector<Mask> below;                 // with gravity, for each cell: the one under it, if any

  [[nodiscard]] bool has_named_kinds() const { return !kinds[0].empty(); }
  [[nodiscard]] bool lines_matter() const { return ends != Ends::never || forbid != Forbid::nothing; }
  [[nodiscard]] bool has_large_pieces() const { return covers[0].size() > 1 || covers[1].size() > 1; }
  [[nodiscard]] bool alternates() const { return turns[0] == 1 && turns[1] == 1; }
  // Who moves after so many moves.
  [[nodiscard]] std::size_t player_after(std::size_t moves) const {
    return moves % (turns[0] + turns[1]) < turns[0] ? 0 : 1;
  }
};

using Move = Index<struct MoveTag>;  // a kind on a spot
using Moves = std::vector<Move>;

struct Position {
  Mask filled = 0;
  std::array<Mask, 2> owned{};  // by the first player, and by the second
  std::array<Mask, max_kinds> of_kind{};
  std::array<std::uint16_t, max_board> moves{};  // so far
  std::uint8_t length = 0, mover = 0;
  bool is_completed = false;  // a line has ended the game
};

class Game : public Rules {
 public:
  explicit Game(Rules rules);

  [[nodiscard]] Below<Move> moves() const { return {pieces_.size()}; }
  [[nodiscard]] std::size_t kind(Move move) const { return pieces_[move].kind; }
  [[nodiscard]] Mask cells(Move move) const { return pieces_[move].cells; }
  [[nodiscard]] bool is_for(Move move, std::size_t player) const {
    return contains(pieces_[move].players, player);
  }
  [[nodiscard]] Mask support(Move move) const { return pieces_[move].support; }  // must be filled first
  [[nodiscard]] const Moves& moves_of(std::size_t player) const { return moves_of_[player]; }
  [[nodiscard]] std::optional<Move> find_move(std::size_t kind, Mask cells) const;
  [[nodiscard]] Mask line(std::size_t index) const { return lines_[index]; }
  [[nodiscard]] const std::vector<std::size_t>& lines_through(Cell cell) const { return lines_through_[cell]; }
  [[nodiscard]] Move move_on(const Position& position, std::size_t cell) const;  // which is filled

  [[nodiscard]] bool has_run_out(const Position& position, std::size_t kind) const;
  // The cells of those pieces that keep this one out of a line.
  [[nodiscard]] Mask forbidding(const Position& position, Move move) const;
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
  [[nodiscard]] Position after(const Position& position,
                               Move move) const;  // which also sees whether it completes a line
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const;  // once the game is over
  // Makes the move. If the game is then over, returns the fate of the player who moved.
  std::optional<Fate> play(Position& position, Move move) const;
  [[nodiscard]] Position position_after(const Moves& play) const;

  Frame frame;

 private:
  struct Piece {
    std::size_t kind;
    Mask cells;
    Mask in_line;  // the cells of all the lines that it touches
    Mask players;  // who may put it
    Mask support;
  };

  [[nodiscard]] bool ends_game(const Position& position, Move move, Mask line) const;

  std::vector<Piece> pieces_;  // the kinds of one spot stand together
  std::array<Moves, 2> moves_of_;
  std::array<std::uint8_t, max_board + 1> movers_{};  // after each number of moves
  std::vector<Mask> lines_;
  std::vector<std::vector<std::size_t>> lines_through_;  // each cell
  std::vector<Moves> starting_at_;                       // each cell: the moves of the first kind
};

Mask mask_of(const Cells& cells);
Cells cells_of(Mask mask);

}  // namespace pairproof::placement
