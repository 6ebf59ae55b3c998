// The rules of a placement game, as a statement gives them. Two players take turns to put pieces of their own
// on empty cells.
#pragma once

#include <array>

#include "checker/mirror.hpp"
#include "checker/small_set.hpp"

namespace checker::placement {

inline constexpr std::size_t max_kinds = 8;
inline constexpr std::size_t max_moves = 65'535;

enum Move : std::uint16_t {};  // an index into Rules::placements

// A piece as it lies on the board.
struct Placement {
  std::size_t kind = 0;
  Cells cells;
  Set players = 0;  // who may put it
  Cells support;    // the cells that must be filled first
};

enum class Ends { never, full, one_owner, first_owns, one_kind, all_kinds_differ };

using Fates = std::array<Fate, 2>;  // of the player who is concerned: if that is the first, and if the second

struct Rules {
  Board board;
  std::vector<std::string> kinds;  // one empty name, if they have none
  std::optional<std::uint64_t> copies;
  Ends ends = Ends::never;
  Fates completing{}, stuck{};
  std::array<std::uint64_t, 2> turns{1, 1};  // the moves in a turn of each player
  bool own_forbid = false, opposing_forbid = false;
  bool has_large_pieces = false;  // some cover several cells

  std::vector<Move> moves;            // all of them, legal or not
  std::vector<Placement> placements;  // the kinds on one spot stand together, in order
  std::vector<std::string> names;
  std::map<std::string, Move> by_name;

  [[nodiscard]] bool alternates() const { return turns[0] == 1 && turns[1] == 1; }
  [[nodiscard]] bool can_open(Move move) const {
    return has(placements[move].players, 0) && placements[move].support.empty();
  }
  [[nodiscard]] const std::string& name(Move move) const { return names[move]; }

  [[nodiscard]] Move read_move(const Place& where, const std::string& name) const {
    require(by_name.contains(name), where, "there is no move ", name);
    return by_name.at(name);
  }
  [[nodiscard]] std::vector<Move> read_moves(const Line& line, std::size_t first) const {
    std::vector<Move> named;
    for (std::size_t i = first; i < line.words.size(); ++i) named.push_back(read_move(line, line.words[i]));
    return named;
  }
  [[nodiscard]] std::size_t read_kind(const Place& where, const std::string& name) const {
    require(std::ranges::count(kinds, name) > 0, where, "there is no kind ", name);
    return static_cast<std::size_t>(std::ranges::find(kinds, name) - kinds.begin());
  }
};

using Strategy = Mirror<Move>;  // its theta maps the kinds

}  // namespace checker::placement
