// Strategies for small ordinary games, honest and not. The checker accepts every honest one, and no other
// unless minimax agrees with what it claims.
#include <algorithm>

#include "tests/support/forgery.hpp"

using namespace testing;

namespace {

constexpr std::size_t no_limit = 1000;

char opponent_of(char stone) { return stone == 'X' ? 'O' : 'X'; }

// The cells are a, b, ..., and a set of them is a string of those letters.
struct SmallGame {
  std::vector<std::string> x_lines, o_lines;
  std::string start;
  char first = 'X';
  std::string openings;
  std::size_t limit = no_limit;

  [[nodiscard]] bool owns(char stone, const std::string& position) const {
    return std::ranges::any_of(stone == 'X' ? x_lines : o_lines, [&](const std::string& line) {
      return std::ranges::all_of(line, [&](char cell) { return position[index_of(cell)] == stone; });
    });
  }

  // 'X', 'O', or '.' for a draw.
  [[nodiscard]] char winner(const std::string& position, char mover, std::size_t left,
                            const std::string& allowed = "") const {
    if (owns('X', position)) return 'X';
    if (owns('O', position)) return 'O';
    const std::string moves = allowed.empty() ? cells_with('.', position) : allowed;
    if (left == 0 || moves.empty()) return '.';
    char best = opponent_of(mover);
    for (const char cell : moves) {
      const char result = winner(after(position, cell, mover), opponent_of(mover), left - 1);
      if (result == mover) return mover;
      if (result == '.') best = '.';
    }
    return best;
  }

  [[nodiscard]] bool holds(const std::string& claim) const {
    return winner(start, first, limit, openings) == (claim == "drawn" ? '.' : 'X');
  }

  [[nodiscard]] bool is_fair() const {
    return x_lines == o_lines && cells_with('.', start).size() == start.size() && first == 'X' &&
           openings.empty();
  }

  [[nodiscard]] SmallGame swapped() const {
    SmallGame game{o_lines, x_lines, start, opponent_of(first), openings, limit};
    for (char& stone : game.start) stone = stone == '.' ? '.' : opponent_of(stone);
    return game;
  }

  [[nodiscard]] std::string statement(const std::string& claim) const {
    std::string text = "game sets\n" + listing("cells", cells_with('.', std::string(start.size(), '.')));
    for (const std::string& line : x_lines) text += listing("line", line);
    text += listing("maker", cells_with('X', start)) + listing("breaker", cells_with('O', start));
    text += first == 'O' ? "first breaker\n" : "";
    text += o_lines.empty() ? "o-lines none\n" : "";
    for (const std::string& line : o_lines) text += o_lines == x_lines ? "" : listing("o-line", line);
    text += listing("openings", openings) + (limit == no_limit ? "" : fmt::format("times {}\n", limit));
    return text + "claim " + claim + " true\n";
  }

  static std::size_t index_of(char cell) { return static_cast<std::size_t>(cell - 'a'); }
  static std::string after(std::string position, char cell, char stone) {
    position[index_of(cell)] = stone;
    return position;
  }
  static std::string cells_with(char sign, const std::string& position) {
    std::string cells;
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (position[i] == sign) cells += static_cast<char>('a' + i);
    }
    return cells;
  }
  static std::string listing(const std::string& keyword, const std::string& cells) {
    return cells.empty() ? "" : fmt::format("{} {}\n", keyword, fmt::join(cells, " "));
  }
};

// Between `least` and `most` of them, as far as there are so many, in any order.
std::string some_of(Random& random, std::string cells, std::size_t least, std::size_t most) {
  for (std::size_t i = cells.size(); i > 1; --i) std::swap(cells[i - 1], cells[below(random, i)]);
  return cells.substr(0, least + below(random, most - least + 1));
}

SmallGame small_game_from(Random& random, std::size_t most_cells) {
  SmallGame game{.start = std::string(3 + below(random, most_cells - 2), '.')};
  const std::string cells = SmallGame::cells_with('.', game.start);
  const auto lines = [&](std::size_t count) {
    std::vector<std::string> all;
    while (all.size() < count) all.push_back(some_of(random, cells, below(random, 10) == 0 ? 1 : 2, 3));
    return all;
  };
  game.x_lines = lines(1 + below(random, 5));
  game.o_lines = below(random, 3) == 0 ? game.x_lines : lines(below(random, 5));
  for (const char cell : some_of(random, cells, 0, below(random, 5)))
    game.start = SmallGame::after(game.start, cell, "XO"[below(random, 2)]);
  if (game.owns('X', game.start) && game.owns('O', game.start)) return small_game_from(random, most_cells);
  if (below(random, 3) == 0) game.first = 'O';
  if (game.first == 'X' && below(random, 4) == 0)
    game.openings = some_of(random, SmallGame::cells_with('.', game.start), 1, 2);
  if (below(random, 3) == 0) game.limit = 1 + below(random, 5);
  return game;
}

// The game with one rule changed.
SmallGame nearby(SmallGame game, Random& random) {
  const std::string cells = SmallGame::cells_with('.', std::string(game.start.size(), '.'));
  switch (below(random, 7)) {
    case 0: game.x_lines.back() = some_of(random, cells, 1, 3); break;
    case 1: game.o_lines.push_back(some_of(random, cells, 1, 3)); break;
    case 2: game.o_lines.resize(game.o_lines.size() / 2); break;
    case 3: game.start[below(random, cells.size())] = ".XO"[below(random, 3)]; break;
    case 4: game.first = opponent_of(game.first); break;
    case 5: game.openings = some_of(random, SmallGame::cells_with('.', game.start), 0, 2); break;
    default: game.limit = 1 + below(random, cells.size());
  }
  return game;
}

// With one cell, stone or digit in place of another.
std::string misprinted(std::string body, Random& random) {
  const std::size_t place = below(random, body.size());
  for (const std::string signs : {"abcdefgh", ".XO", "0123"}) {
    const std::size_t found = body.find_first_of(signs, place);
    if (found == std::string::npos || below(random, 2) == 0) continue;
    body[found] = signs[below(random, signs.size())];
    break;
  }
  return body;
}

// Writes a strategy for one player. Where that player wins it is honest, and elsewhere it tries some rule.
class Bluffer {
 public:
  Bluffer(const SmallGame& game, char winner, Random& random) : game_(game), winner_(winner), random_(random) {}

  std::string strategy() {
    const std::string start = first_moves();
    return std::string(blocks) + symmetries_ + nodes_ + start;
  }

 private:
  // Two games that O wins.
  static constexpr const char* blocks =
      "block 1 2 3\nnode 1 pairs 11.\nstart 1\n"
      "block 1 2 3 / 1 2 4 / 3 4\nnode 1 pairs 1122\nstart 1\n";

  // Its pair and its part may well overlap.
  std::string sum_with_block(const std::string& free) {
    const std::size_t block = 1 + below(random_, 2);
    return (below(random_, 2) == 0 ? "pairs\n" : SmallGame::listing("pairs", some_of(random_, free, 2, 2))) +
           SmallGame::listing(fmt::format("part {}", block), some_of(random_, free, block + 2, block + 2));
  }

  [[nodiscard]] bool wins(const std::string& position, char mover, std::size_t left) const {
    return !game_.owns(opponent_of(winner_), position) &&
           (game_.winner(position, mover, left) == 'X') == (winner_ == 'X');
  }

  [[nodiscard]] bool is_settled(const std::string& position, std::size_t stones) const {
    const auto is_live = [&](const std::string& line) {
      const auto count = [&](char sign) {
        return static_cast<std::size_t>(
            std::ranges::count(line, sign, [&](char cell) { return position[SmallGame::index_of(cell)]; }));
      };
      return count('O') == 0 && count('.') <= stones;
    };
    return game_.owns(winner_, position) || (winner_ == 'O' && std::ranges::none_of(game_.x_lines, is_live));
  }

  std::string add(const std::string& node) {
    nodes_ += fmt::format("node {} {}", ++count_, node);
    return std::to_string(count_);
  }

  std::string settled(const std::string& position) {
    return add(game_.owns(winner_, position) ? "threats\n"
                                             : "pairs " + std::string(position.size(), '.') + "\n");
  }

  char best_move(const std::string& position, std::size_t left, const std::string& allowed = "") {
    const std::string moves =
        some_of(random_, allowed.empty() ? SmallGame::cells_with('.', position) : allowed, 9, 9);
    const auto best = std::ranges::find_if(moves, [&](char cell) {
      return wins(SmallGame::after(position, cell, winner_), opponent_of(winner_), less(left));
    });
    return best != moves.end() ? *best : moves.empty() ? 'a' : moves.front();
  }

  static std::size_t less(std::size_t left) { return left == 0 ? 0 : left - 1; }

  std::string first_moves() {
    const std::string& start = game_.start;
    const bool is_over = SmallGame::cells_with('.', start).empty() ||
                         is_settled(start, (game_.limit + (game_.first == 'X' ? 1 : 0)) / 2);
    if (is_over) return "start " + settled(start) + "\n";
    const bool skips = !game_.holds("first-player-wins") == (winner_ == 'X') && below(random_, 8) == 0;
    if (skips || (game_.first == 'X' && game_.openings.empty()))
      return "start " + link(start, game_.limit) + "\n";
    if (game_.first != winner_) return "start\n" + answers(start, game_.limit, game_.openings);
    if (winner_ == 'X') return "start\n" + move_of_x(start, game_.limit, game_.openings);
    const char move = best_move(start, game_.limit, game_.openings);
    return fmt::format("start {}\nmove {}\n", link(SmallGame::after(start, move, 'O'), game_.limit - 1), move);
  }

  std::string move_of_x(const std::string& position, std::size_t left, const std::string& allowed = "") {
    const char move = best_move(position, left, allowed);
    const std::string next = SmallGame::after(position, move, 'X');
    return fmt::format("move {}\n{}", move, game_.owns('X', next) ? "" : answers(next, less(left)));
  }

  std::string answers(const std::string& position, std::size_t left, const std::string& allowed = "") {
    std::string text;
    const char loser = opponent_of(winner_);
    for (const char cell : allowed.empty() ? SmallGame::cells_with('.', position) : allowed) {
      std::string next = SmallGame::after(position, cell, loser);
      if (!wins(next, winner_, less(left)) && below(random_, 2) == 0) continue;
      std::string reply;
      if (winner_ == 'O' && !SmallGame::cells_with('.', next).empty()) {
        reply = best_move(next, less(left));
        next = SmallGame::after(next, reply.front(), 'O');
      }
      const std::string target = link(next, winner_ == 'O' ? less(less(left)) : less(left));
      text += fmt::format("answer {} to {}\n{}", target, cell, SmallGame::listing("move", reply));
    }
    return text;
  }

  std::string node(const std::string& position, std::size_t left, const std::string& reason) {
    return add(position + (game_.limit == no_limit ? "" : fmt::format(" {}", (left + 1) / 2)) + "\n" + reason);
  }

  std::string searched(const std::string& position, std::size_t left) {
    return node(position, left, winner_ == 'X' ? move_of_x(position, left) : answers(position, left));
  }

  // X is to move.
  std::string link(const std::string& position, std::size_t left) {
    if (is_settled(position, (left + 1) / 2)) return settled(position);
    if (wins(position, 'X', left)) return searched(position, left);
    const std::string free = SmallGame::cells_with('.', position);
    switch (free.size() < 2 ? 0 : below(random_, winner_ == 'X' ? 4 : 8)) {
      case 0: return blurred(position, left);
      case 1: return add(SmallGame::listing("threats", some_of(random_, free, 1, 4)));
      case 2: return searched(position, left);
      case 3: return turned(position, left);
      case 4: return add("potential\n");
      case 5:
        return add("pairs " +
                   some_of(random_,
                           std::string("112233").substr(0, position.size() / 2 * 2) +
                               std::string(position.size() % 2, '.'),
                           9, 9) +
                   "\n");
      case 6: return node(position, left, sum_with_block(free));
      default: break;
    }
    const std::string pair = SmallGame::listing("pairs", some_of(random_, free, 2, 2));
    return node(position, left, pair + "then " + blurred(position, left) + "\n");
  }

  // An honest node for a position nearby.
  std::string blurred(const std::string& position, std::size_t left) {
    for (std::size_t attempt = 0; attempt < 20; ++attempt) {
      std::string near = position;
      for (std::size_t change = 0; change <= attempt / 8; ++change)
        near[below(random_, near.size())] = ".XO"[below(random_, 3)];
      const std::size_t moves = game_.limit != no_limit && below(random_, 3) == 0 ? below(random_, 6) : left;
      if (!wins(near, 'X', moves)) continue;
      if (!is_settled(near, (moves + 1) / 2)) return searched(near, moves);
      if (winner_ == 'X') return node(near, moves, "");
      if (!game_.owns('O', near)) return node(near, moves, "pairs\n");
    }
    return add("threats\n");
  }

  // The same, after two cells are exchanged.
  std::string turned(std::string position, std::size_t left) {
    std::string map = SmallGame::cells_with('.', std::string(position.size(), '.'));
    const std::size_t a = below(random_, map.size());
    const std::size_t b = below(random_, map.size());
    std::swap(map[a], map[b]);
    std::swap(position[a], position[b]);
    symmetries_ += SmallGame::listing("symmetry", map);
    const auto number = std::ranges::count(symmetries_, '\n');
    return fmt::format("{} {}", wins(position, 'X', left) ? link(position, left) : blurred(position, left),
                       number);
  }

  const SmallGame& game_;
  char winner_;
  Random& random_;
  std::string symmetries_, nodes_;
  std::size_t count_ = 0;
};

std::string body_for(const SmallGame& game, const std::string& claim, bool holds, Random& random) {
  const auto strategy = [&](const SmallGame& race, char winner) {
    return Bluffer(race, winner, random).strategy();
  };
  if (claim != "drawn") return strategy(game, holds ? 'X' : 'O');
  if (holds && game.is_fair()) return "race\n" + strategy(game, 'O');
  if (holds) {
    const std::string stops_x = strategy(game, 'O');
    return stops_x + "swapped\n" + strategy(game.swapped(), 'O');
  }
  const bool by_x = game.holds("first-player-wins") || (game.holds("drawn") && below(random, 2) == 0);
  return by_x ? strategy(game, 'X') : "swapped\n" + strategy(game.swapped(), 'X');
}

std::string certificate_for(const SmallGame& game, const std::string& claim, bool holds,
                            const std::string& body) {
  return fmt::format("pairproof certificate 2\n{}verdict {}\n{}end\n", game.statement(claim),
                     holds ? "holds" : "fails", body);
}

// The number of games. Set BLUFFS for a longer run.
std::size_t bluffed_games() {
  const char* setting = std::getenv("BLUFFS");  // NOLINT(concurrency-mt-unsafe)
  return to_number(setting == nullptr ? "" : setting).value_or(1000);
}

}  // namespace

TEST_CASE("Honest strategies for the ordinary game are accepted, and bluffs are not", "[property]") {
  Random random(15);
  for (std::size_t round = 0; round < bluffed_games(); ++round) {
    const SmallGame game = small_game_from(random, 6);
    const std::string claim = round % 3 == 0 ? "drawn" : "first-player-wins";
    const bool truth = game.holds(claim);
    for (const bool says : {truth, !truth, !truth, !truth, !truth}) {
      const std::string text = certificate_for(game, claim, says, body_for(game, claim, says, random));
      const Outcome outcome = check_text(text);
      if (outcome.exit != (says == truth ? 0 : 1)) FAIL(text << outcome.err);
    }
  }
}

TEST_CASE("The solver's strategies prove nothing false of a game nearby, mutated or not", "[property]") {
  Random random(16);
  std::size_t tried = 0;
  for (std::size_t round = 0; round < bluffed_games() / 5; ++round) {
    const SmallGame game = small_game_from(random, 8);
    const std::string claim = round % 3 == 0 ? "drawn" : "first-player-wins";
    const bool truth = game.holds(claim);
    const std::string body =
        body_of(certificate(read_back("pairproof statement 2\n" + game.statement(claim)), claim));
    const std::string honest = certificate_for(game, claim, truth, body);
    if (check_text(honest).exit != 0) FAIL(honest << check_text(honest).err);
    for (std::size_t change = 0; change < 10; ++change) {
      const SmallGame other = nearby(game, random);
      if (other.holds(claim) == truth) continue;
      ++tried;
      for (std::size_t mutant = 0; mutant < 10; ++mutant) {
        const std::string text =
            certificate_for(other, claim, truth, mutant == 0 ? body : misprinted(body, random));
        if (check_text(text).exit != 1) FAIL(text);
      }
    }
  }
  CHECK(tried > bluffed_games() / 10);
}

// The subgames are some of the loser's first moves, and the cover sends each move to one of them, or to none.
TEST_CASE("A cover that is accepted carries its subgames' truth to the whole game", "[property]") {
  Random random(17);
  std::map<bool, std::size_t> accepted;  // by whether the claim is true
  for (std::size_t round = 0; round < 10 * bluffed_games(); ++round) {
    const SmallGame game = small_game_from(random, 6);
    const char winner = opponent_of(game.first);
    const std::string moves = game.openings.empty() ? SmallGame::cells_with('.', game.start) : game.openings;
    const std::string subgames = some_of(random, moves, 1, moves.size() + 1);
    std::string text = edit(game.statement("first-player-wins"), "claim first-player-wins true",
                            fmt::format("split first-player-wins {}", winner == 'X'));
    bool are_all_won = true;
    for (const char cell : subgames) {
      text += fmt::format("subgame after-{0} {0}\n", cell);
      const char result = game.winner(SmallGame::after(game.start, cell, game.first), winner, game.limit - 1);
      are_all_won &= (result == 'X') == (winner == 'X');
    }
    text += "cover\nverdict holds\nstart\n";
    for (const char cell : moves) {
      const std::size_t node =
          std::min(subgames.find(cell),
                   below(random, 2) == 0 ? below(random, subgames.size()) + subgames.size() : subgames.npos);
      if (node != subgames.npos) text += fmt::format("answer {} to {}\n", node % subgames.size() + 1, cell);
    }
    if (check_text("pairproof certificate 3\n" + text + "end\n").exit != 0) continue;
    const bool is_true = game.holds("first-player-wins") == (winner == 'X');
    ++accepted[is_true];
    if (are_all_won && !is_true) FAIL(text);
  }
  CHECK(std::min(accepted[true], accepted[false]) > bluffed_games() / 2);
}
