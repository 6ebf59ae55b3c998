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

enum class Ends { never, full, one_owner, one_kind, all_kinds_differ };
enum class Forbid { nothing, opposing, own, both };

// A value, and its name both in a rules file and in the checker's format.
template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

inline constexpr std::array<Named<Ends>, 5> ends_names{{{"never", Ends::never},
                                                        {"full", Ends::full},
                                                        {"one-owner", Ends::one_owner},
                                                        {"one-kind", Ends::one_kind},
                                                        {"all-kinds-differ", Ends::all_kinds_differ}}};
inline constexpr std::array<Named<Fate>, 2> completing_names{{{"wins", Fate::wins}, {"loses", Fate::loses}}};
inline constexpr std::array<Named<Fate>, 3> stuck_names{
    {{"draws", Fate::draws}, {"loses", Fate::loses}, {"wins", Fate::wins}}};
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

struct Rules {
  std::string board_name;  // such as "tictactoe 4x4 k=4"; empty if the lines are listed
  Board board;
  std::vector<std::string> kinds{""};  // one empty name, if they have none
  std::optional<std::uint64_t> copies;
  std::string covers = "X";
  std::vector<Mask> spots;  // the sets of cells that a piece can cover, all of one size
  Ends ends = Ends::never;
  Fate completing = Fate::wins;
  Fate stuck = Fate::draws;
  Forbid forbid = Forbid::nothing;

  [[nodiscard]] bool has_named_kinds() const { return !kinds[0].empty(); }
  [[nodiscard]] bool lines_matter() const { return ends != Ends::never || forbid != Forbid::nothing; }
  [[nodiscard]] std::size_t piece_size() const { return count(spots[0]); }
};

using Move = Index<struct MoveTag>;  // a kind on a spot
using Moves = std::vector<Move>;

struct Position {
  Mask filled = 0;
  std::array<Mask, 2> owned{};  // by the first player, and by the second
  std::array<Mask, max_kinds> of_kind{};
  std::array<std::uint8_t, max_board> laid_on{};  // the number of the move that filled each cell, from 1
  std::size_t length = 0;

  [[nodiscard]] std::size_t mover() const { return length % 2; }
};

class Game : public Rules {
 public:
  explicit Game(Rules rules);

  [[nodiscard]] Below<Move> moves() const { return {pieces_.size()}; }
  [[nodiscard]] std::size_t kind(Move move) const { return pieces_[move].kind; }
  [[nodiscard]] Mask cells(Move move) const { return pieces_[move].cells; }
  [[nodiscard]] std::optional<Move> find_move(std::size_t kind, Mask cells) const;
  [[nodiscard]] Mask line(std::size_t index) const { return lines_[index]; }

  [[nodiscard]] bool has_run_out(const Position& position, std::size_t kind) const;
  // The cells of those pieces that keep this one out of a line.
  [[nodiscard]] Mask forbidding(const Position& position, Move move) const;
  [[nodiscard]] bool allows(const Position& position, Move move) const;
  [[nodiscard]] bool is_stuck(const Position& position) const;
  // The line by which the move would end the game.
  [[nodiscard]] std::optional<std::size_t> completed_line(const Position& position, Move move) const;
  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const;

  void put(Position& position, Move move) const;
  // The same, but if the game is then over, returns the fate of the player who moved.
  std::optional<Fate> play(Position& position, Move move) const;
  [[nodiscard]] Position position_after(const Moves& play) const;

  Frame frame;

 private:
  struct Piece {
    std::size_t kind;
    Mask cells;
    Mask in_line;  // the cells of all the lines that it touches
  };

  [[nodiscard]] bool ends_game(const Position& position, Move move, Mask line) const;

  std::vector<Piece> pieces_;  // the kinds of one spot stand together
  std::vector<Mask> lines_;
  std::vector<std::vector<std::size_t>> lines_through_;  // each cell
  std::vector<Moves> starting_at_;                       // each cell: the moves of the first kind
};

Mask mask_of(const Cells& cells);
Cells cells_of(Mask mask);

}  // namespace pairproof::placement
