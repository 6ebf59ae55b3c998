#include "checker/positional/ordinary.hpp"

#include "checker/positional/strategy.hpp"

namespace checker::positional {
namespace {

// Of so many moves, the player who moves first makes the larger half.
std::uint64_t share_of(std::uint64_t moves, bool is_first) {
  if (moves == unlimited) return unlimited;
  return is_first ? moves - moves / 2 : moves / 2;
}

// The players have changed names, so X wins this race exactly when O wins the ordinary game.
Race swapped_race(const Game& game, const Ordinary& rules) {
  const Race race = race_of_x(game, rules, rules.times);
  Position start = race.start;
  for (char& stone : start) stone = stone == 'X' ? 'O' : stone == 'O' ? 'X' : '.';
  return {race.o_board, race.x_board, start, !race.o_first, share_of(rules.times, race.o_first), race.openings};
}

std::string check_swapped(const Game& game, const Ordinary& rules, bool for_o, Reader& in) {
  in.take("swapped", 0);
  return check_race(swapped_race(game, rules), for_o, in);
}

std::string moves_in_words(std::uint64_t moves) {
  return counted(moves, "move") + ", counting those of both players";
}

}  // namespace

Race race_of_x(const Game& game, const Ordinary& rules, std::uint64_t moves) {
  return {game.board,         rules.o_board ? *rules.o_board : game.board, game.start,
          game.breaker_first, share_of(moves, !game.breaker_first),        rules.openings};
}

Ordinary read_ordinary(const Game& game, bool is_listed, Reader& in, std::vector<std::string>& text) {
  const auto take = [&](const char* keyword) {
    Line line = in.take(keyword);
    text.push_back(join(keyword, ' ', line.rest()));  // which refuses a keyword alone
    return line;
  };
  const auto read_limit = [&](const char* keyword) {
    const Line line = take(keyword);
    const std::uint64_t limit = line.to_natural(line.rest());
    require(limit > 0, line, "a limit must be at least 1");
    return limit;
  };
  Ordinary rules;
  if (is_listed && in.at("o-lines")) {
    const Line line = take("o-lines");
    require(line.rest() == "none", line, "expected 'o-lines none'");
    rules.o_board = game.board.without_lines();
  } else if (is_listed && in.at("o-line")) {
    Board& board = rules.o_board.emplace(game.board.without_lines());
    while (in.at("o-line")) {
      const Line line = take("o-line");
      board.add_line(line, board.read_cells(line), "set");
    }
  }
  if (is_listed && in.at("openings")) {
    const Line line = take("openings");
    rules.openings = game.board.read_cells(line);
    Position taken = game.start;  // so each is free, and listed once
    for (const Cell cell : rules.openings) put_stone(line, game.board, taken, cell, 'X');
  }
  if (is_listed && in.at("times")) rules.times = read_limit("times");
  if (in.at("moves")) rules.moves = read_limit("moves");
  return rules;
}

std::string describe_ordinary(const Game& game, const Ordinary& rules) {
  std::string words = join("  In the ordinary game X and O take turns to put a stone on a free cell, and ",
                           game.breaker_first ? 'O' : 'X',
                           " moves first. The first to own a whole line wins, and a full board without a "
                           "winner is a draw.\n");
  if (!rules.o_board) {
    words += "  Both players have the same lines.\n";
  } else if (rules.o_board->lines().empty()) {
    words += "  The lines above count only for X. O has no lines, and so cannot win.\n";
  } else {
    words += "  The lines above count only for X, and these count only for O:\n";
    for (const Cells& line : rules.o_board->lines())
      words += join("  O's line: ", game.board.names(line), '\n');
  }
  if (!rules.openings.empty())
    words += join(game.breaker_first ? "  O" : "  X",
                  "'s first move must be one of: ", game.board.names(rules.openings), '\n');
  if (rules.times != unlimited)
    words += join("  If nobody has won after ", moves_in_words(rules.times), ", the game is a draw.\n");
  if (rules.moves != unlimited)
    words +=
        join("  A limit of ", counted(rules.moves, "move"), " binds first-player-wins, and no other claim.\n");
  return words;
}

std::string describe_limit(const char* before, std::uint64_t moves) {
  return moves == unlimited ? "" : before + moves_in_words(moves);
}

void require_at_most_one_winner(const Place& where, const Game& game, const Ordinary& rules) {
  const Board& o_board = rules.o_board ? *rules.o_board : game.board;
  require(!owns_line('X', game.board, game.start) || !owns_line('O', o_board, game.start), where,
          "both players own a line at the start");
}

bool allows_stealing(const Game& game, const Ordinary& rules) {
  return !rules.o_board && game.start == Position(game.board.size(), '.') && !game.breaker_first &&
         rules.openings.empty();
}

std::string check_first_player(const Game& game, const Ordinary& rules, bool holds, Reader& in) {
  const Race race = race_of_x(game, rules, rules.moves_to_win());
  return check_race(race, !holds, in) + (holds ? " by which X wins" : " by which O stops X from winning");
}

std::string check_drawn(const Game& game, const Ordinary& rules, bool holds, Reader& in) {
  const Race race = race_of_x(game, rules, rules.times);
  if (!holds) {
    if (in.at("swapped")) return check_swapped(game, rules, false, in) + " by which O wins";
    return check_race(race, false, in) + " by which X wins";
  }
  if (allows_stealing(game, rules)) {
    in.take("race", 0);
    return join(check_race(race, true, in), " by which ", by_stealing);
  }
  const std::string stops_x = check_race(race, true, in);
  require(in.at("swapped"), in.next(),
          "expected 'swapped' and a strategy that stops O: strategy stealing needs an empty board, the same "
          "lines for both players, X first and no openings");
  return join(stops_x, " by which O stops X from winning, and ", check_swapped(game, rules, true, in),
              " by which X stops O");
}

}  // namespace checker::positional
