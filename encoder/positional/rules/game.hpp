// Maker-Breaker games. X, the Maker, wins by owning a whole line; O, the Breaker, by preventing that.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "encoder/board/board.hpp"
#include "encoder/board/permutation.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof::positional {

using Position = std::string;  // a character a cell: 'X', 'O', or '.' if it is free
using Pairs = std::vector<std::pair<Cell, Cell>>;

// What makes a game a race. A Maker-Breaker game has none of these rules.
struct Race {
  std::vector<Cells> o_lines;         // each ascending; O stops X for good by owning one first
  std::optional<std::size_t> stones;  // the most that X may place
  Cells openings;                     // if there are any, whoever moves first must take one of them
};

// What the ordinary game may have besides the board. With none of it, both players race for the same lines.
struct OrdinaryRules {
  std::optional<std::vector<Cells>> o_lines;  // O's own, each ascending, if they are not X's
  Cells openings;                             // if there are any, the first move must be one of them
  std::optional<std::size_t> times;           // the game ends after so many moves of both players
  std::optional<std::size_t> moves;           // the same, but only for the claim first-player-wins
};

// What a .pg file says of its ordinary game. A Maker-Breaker game uses none of it.
struct FileRules {
  std::string file;
  OrdinaryRules rules;
  std::optional<InputError> fault;  // why it has no ordinary game
};

// The stones of a turn.
struct Bias {
  std::size_t maker = 1, breaker = 1;

  [[nodiscard]] bool is_even() const { return maker == 1 && breaker == 1; }
};

struct Game {
  std::string name;  // such as "tictactoe 4x4 k=4", or "sets" if the lines are listed
  Board board;
  Position start;
  bool breaker_first = false;
  std::vector<std::string> ignored;   // the sections of its file that a Maker-Breaker answer does not use
  std::vector<std::string> left_out;  // in words, the rules in those sections that could change the answer
  std::vector<std::string> notes;     // for the user, on how its file was read
  Race race;
  FileRules of_file;
  Bias bias;  // only LiveLines knows of any but the even one

  [[nodiscard]] bool is_listed() const { return name == "sets"; }
  [[nodiscard]] bool is_domination() const { return name.find("domination on ") != std::string::npos; }
  // What the game calls X or O: "Staller", or just the letter.
  [[nodiscard]] std::string called(char player) const;
  [[nodiscard]] Cells stones(char stone) const;  // those that are there from the start
  // The free cells of each line that has no O.
  [[nodiscard]] std::vector<Cells> open_lines(const Position& position) const;
  // The lines with neither an O nor a pair.
  [[nodiscard]] std::vector<std::size_t> unblocked_lines(const Position& position, const Pairs& pairs) const;
  [[nodiscard]] std::optional<std::size_t> completed_line(const Position& position) const;
  // After X and O have taken these cells in turn.
  [[nodiscard]] Position after(const Cells& stones) const;
  // As statements and certificates have them.
  [[nodiscard]] std::string pairs_line(const Pairs& pairs) const;
  [[nodiscard]] std::string symmetry_line(const Permutation& map) const;
};

Game empty_game(std::string name, Board board);   // with no stones, and X to move
std::string maker_breaker_aim(const Game& game);  // a sentence on how it is won
Cells extended(Cells play, Cell move);

using Incidence = std::vector<std::vector<std::uint32_t>>;  // by cell: the numbers of the lines through it
Incidence lines_by_cell(const std::vector<Cells>& lines, std::size_t cells);
Incidence lines_by_cell(const Board& board);

// The weight of a line that lacks so many cells in the potential of Erdős and Selfridge, rounded up as the
// checker rounds it.
constexpr std::uint64_t potential_weight(std::size_t lacks) {
  constexpr std::size_t bits = 40;
  return std::uint64_t{1} << (bits - std::min(lacks, bits));
}

inline constexpr std::string_view label_letters = "ABCDEFGHIJKLMNPQRSTUVWYZ";  // without O and X

struct Diagram {
  Cells stones;  // X, O, X, ... in the order of play
  Pairs pairs;
  std::vector<std::string> labels;  // the author's own, one for each pair; or none
};

// Each cell as a diagram shows it: X1, O2, a label or ".".
std::vector<std::string> diagram_words(const Game& game, const Diagram& diagram);

}  // namespace pairproof::positional
