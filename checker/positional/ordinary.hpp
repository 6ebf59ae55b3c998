// The ordinary game, in which the first player to complete a line wins: its rules, and its two claims.
#pragma once

#include <algorithm>
#include <optional>

#include "checker/positional/race.hpp"

namespace checker::positional {

// What it adds to a Maker-Breaker game. No claim about the latter depends on any of it.
struct Ordinary {
  std::optional<Board> o_board;     // O's lines, unless they are X's
  Cells openings;                   // if there are any, the first move must be one of them
  std::uint64_t times = unlimited;  // the game ends after so many moves
  std::uint64_t moves = unlimited;  // first-player-wins is claimed within so many

  [[nodiscard]] std::uint64_t moves_to_win() const { return std::min(moves, times); }
  [[nodiscard]] bool adds_rules() const {
    return o_board || !openings.empty() || times != unlimited || moves != unlimited;
  }
};

// The lines that state it join `text`. Only a game whose lines are listed can have more than `moves`.
Ordinary read_ordinary(const Game& game, bool is_listed, Reader& in, std::vector<std::string>& text);
std::string describe_ordinary(const Game& game, const Ordinary& rules);
std::string describe_limit(const char* before, std::uint64_t moves);  // nothing if they are unlimited

// X wins this race exactly when X wins the ordinary game within `moves`.
Race race_of_x(const Game& game, const Ordinary& rules, std::uint64_t moves);

void require_at_most_one_winner(const Place& where, const Game& game, const Ordinary& rules);

// Strategy stealing. With the same lines for both players, an empty board, and X first and free to take any
// cell, a strategy by which O stops X also lets X stop O. A limit leaves O no more stones than it leaves X.
bool allows_stealing(const Game& game, const Ordinary& rules);
inline constexpr const char* by_stealing =
    "O stops X from winning. By strategy stealing O cannot win either: the board is empty and the lines are "
    "the same for both, so X, moving first, can play in the same way with an extra stone, which never hurts";

// Each checks the body of a certificate, and says what it was.
std::string check_first_player(const Game& game, const Ordinary& rules, bool holds, Reader& in);
std::string check_drawn(const Game& game, const Ordinary& rules, bool holds, Reader& in);

}  // namespace checker::positional
