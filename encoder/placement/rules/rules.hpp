// The rules of a placement game: two players take turns to put a piece of their own on empty cells.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "encoder/board/permutation.hpp"
#include "encoder/game_graph/fate.hpp"
#include "encoder/placement/rules/frame.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_board = 64;    // these two are for a tree or a book: the cells,
inline constexpr std::size_t max_spots = 4096;  // and the sets of them that a piece can cover
inline constexpr std::size_t max_moves = 65'535;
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

// As binary numbers, with a bit for each cell.
struct SpotOrder {
  bool operator()(const Cells& one, const Cells& other) const {
    return std::lexicographical_compare(one.rbegin(), one.rend(), other.rbegin(), other.rend());
  }
};

// What the pieces of one player cover.
struct Covers {
  std::string shape = "X";
  std::vector<Cells> spots;  // the sets of cells, in the order of `SpotOrder`, and all of one size

  [[nodiscard]] std::size_t size() const { return spots.empty() ? 0 : spots[0].size(); }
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
  std::vector<std::optional<Cell>> below;  // with gravity, for each cell: the one under it, if any

  [[nodiscard]] bool has_named_kinds() const { return !kinds[0].empty(); }
  [[nodiscard]] bool lines_matter() const { return ends != Ends::never || forbid != Forbid::nothing; }
  [[nodiscard]] bool has_large_pieces() const { return covers[0].size() > 1 || covers[1].size() > 1; }
  [[nodiscard]] bool alternates() const { return turns[0] == 1 && turns[1] == 1; }
  // Who moves after so many moves.
  [[nodiscard]] std::size_t player_after(std::size_t moves) const {
    return moves % (turns[0] + turns[1]) < turns[0] ? 0 : 1;
  }
};

}  // namespace pairproof::placement
