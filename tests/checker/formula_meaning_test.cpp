// The checker's own clauses mean the game: every counterexample that brute force finds satisfies them. The
// rules are written out again here, and the variables are numbered as docs/formats.md says.
#include <numeric>
#include <random>

#include "checker/symmetry_search.hpp"
#include "tests/checker/own_formula.hpp"
#include "tests/support/forgery.hpp"

namespace own {
namespace {

using Random = std::mt19937;
using Numbers = std::vector<std::size_t>;
constexpr std::size_t empty = 99;

class Oracle {
 public:
  Oracle(const std::string& lines, const std::string& name)
      : formula_(for_solver(clauses_of(lines, name))), solver_(formula_, deadline_) {}

  bool allows(const std::vector<int>& numbers) {
    return solver_.solve(pairproof::sat::Literals(numbers.begin(), numbers.end())).has_value();
  }

 private:
  pairproof::sat::Formula formula_;
  pairproof::Deadline deadline_;
  pairproof::sat::Solver solver_;
};

int literal(std::size_t variable, bool value) { return static_cast<int>(variable) * (value ? 1 : -1); }

Numbers shuffled(Random& random, std::size_t size) {
  Numbers order = flipping(size, 0);
  for (std::size_t i = size; i > 1; --i) std::swap(order[i - 1], order[random() % i]);
  return order;
}

Permutation any_involution(Random& random, std::size_t size) {
  const Permutation flip = flipping(size, 1 + random() % (size - 1));
  return random() % 2 == 0 ? flip : crossing(flip, random() % size, random() % size);
}

bool commutes(const Permutation& a, const Permutation& b) {
  return std::ranges::all_of(a, [&](std::size_t i) { return a[b[i]] == b[a[i]]; });
}

// Sends bit i of a piece to bit `bits[i]`, and then flips.
Permutation renaming(const Numbers& bits, std::size_t flips) {
  Permutation map(std::size_t{1} << bits.size(), flips);
  for (std::size_t piece = 0; piece < map.size(); ++piece) {
    for (std::size_t bit = 0; bit < bits.size(); ++bit) map[piece] ^= (piece >> bit & 1U) << bits[bit];
  }
  return map;
}

// A full board, and the cells that the first player takes, in order.
struct FullPlay {
  Numbers board, openings;

  [[nodiscard]] FullPlay image(const Permutation& cells, const Permutation& pieces) const {
    FullPlay result = *this;
    for (std::size_t cell = 0; cell < board.size(); ++cell) result.board[cells[cell]] = pieces[board[cell]];
    for (std::size_t& cell : result.openings) cell = cells[cell];
    return result;
  }
};

struct Rules : Mirror {
  explicit Rules(const Mirror& mirror)
      : Mirror(mirror),
        grid(checker::make_board(
            {}, {{side, side}, side, variants == " squares", false, variants != " no-diagonals"})),
        lines(grid.lines()) {
    for (std::size_t cell = 0; cell < size(); ++cell) {
      if (cell < f[cell]) first_cells.push_back(cell);
    }
  }

  [[nodiscard]] bool is_won(const Numbers& board) const {
    return std::ranges::any_of(lines, [&](const checker::Cells& line) {
      std::size_t alike = (size() - 1) & ~ignored;
      for (const std::size_t cell : line) alike &= board[cell] == empty ? 0 : ~(board[cell] ^ board[line[0]]);
      return alike != 0;
    });
  }

  // The cell and the piece of a winning move.
  [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> winning_move(Numbers board) const {
    for (const checker::Cells& line : lines) {
      const auto is_empty = [&](std::size_t cell) { return board[cell] == empty; };
      if (std::ranges::count_if(line, is_empty) != 1) continue;
      const std::size_t gap = *std::ranges::find_if(line, is_empty);
      for (std::size_t unused = 0; unused < size(); ++unused) {
        if (std::ranges::count(board, unused) > 0) continue;
        board[gap] = unused;
        if (is_won(board)) return std::pair{gap, unused};
        board[gap] = empty;
      }
    }
    return std::nullopt;
  }

  void put_pair(Numbers& board, std::size_t cell, std::size_t piece) const {
    board[cell] = piece;
    board[f[cell]] = theta[piece];
  }

  std::size_t put_any_pair(Random& random, Numbers& board) const {
    std::size_t cell = random() % size();
    std::size_t piece = random() % size();
    while (board[cell] != empty) cell = (cell + 1) % size();
    while (std::ranges::count(board, piece) > 0) piece = (piece + 1) % size();
    put_pair(board, cell, piece);
    return cell;
  }

  // A random play that the first player wins, continued to a full board, or one that is drawn. Moves that would
  // let the second player win are tried again, a few times.
  std::optional<FullPlay> find_play(Random& random, bool lost) const {
    FullPlay play{Numbers(size(), empty), {}};
    bool is_over = false;
    for (std::size_t tries = 0; play.openings.size() < size() / 2; ++tries) {
      if (tries > 3 * size()) return std::nullopt;
      Numbers board = play.board;
      const std::size_t cell = put_any_pair(random, board);
      Numbers before_reply = board;
      before_reply[f[cell]] = empty;
      is_over = is_over || is_won(before_reply);
      if (!is_over && winning_move(before_reply)) continue;
      play.board = board;
      play.openings.push_back(cell);
    }
    return is_over == lost ? std::optional(play) : std::nullopt;
  }

  [[nodiscard]] std::size_t pair_of(std::size_t cell) const {
    return static_cast<std::size_t>(std::ranges::find(first_cells, std::min(cell, f[cell])) -
                                    first_cells.begin());
  }

  [[nodiscard]] std::size_t board_variables() const {
    std::size_t count = traits() + first_cells.size();  // for each pair
    for (std::size_t trait = 0; trait < traits(); ++trait) {
      std::size_t sources =
          size() - 1;  // the traits of x that are always, or never, equal to this one of theta(x)
      for (std::size_t x = 0; x < size(); ++x) sources &= ((theta[x] ^ theta[0]) >> trait & 1U) != 0 ? x : ~x;
      if (sources == 0) ++count;
    }
    return count * first_cells.size();
  }

  [[nodiscard]] std::vector<int> literals_of(const Numbers& board) const {
    std::vector<int> literals;
    for (const std::size_t cell : first_cells) {
      for (std::size_t trait = 0; trait < traits(); ++trait)
        literals.push_back(literal(literals.size() + 1, (board[cell] >> trait & 1U) != 0));
    }
    return literals;
  }

  [[nodiscard]] std::vector<int> literals_of(const FullPlay& play) const {
    std::vector<int> literals = literals_of(play.board);
    Numbers turn(first_cells.size());
    for (std::size_t i = 0; i < turn.size(); ++i) turn[pair_of(play.openings[i])] = i;
    std::size_t variable = board_variables();
    for (std::size_t i = 0; i < turn.size(); ++i)
      literals.push_back(literal(++variable, play.openings[turn[i]] == first_cells[i]));
    for (std::size_t i = 0; i < turn.size(); ++i) {
      for (std::size_t j = i + 1; j < turn.size(); ++j)
        literals.push_back(literal(++variable, turn[i] < turn[j]));
    }
    return literals;
  }

  [[nodiscard]] std::vector<Permutation> board_symmetries() const {
    std::vector<Permutation> maps = checker::all_symmetries(grid);
    std::erase_if(maps, [&](const Permutation& map) { return !commutes(map, f); });
    return maps;
  }

  // The words of a board on which the play ends, with `shown` pieces and perhaps the last pair.
  Numbers random_pattern(Random& random, const FullPlay& play, std::size_t shown) const {
    Numbers pattern(size(), any_piece);
    for (std::size_t i = 0; i < shown; ++i) {
      const std::size_t cell = random() % size();
      pattern[cell] = play.board[cell] & ~ignored;
    }
    if (random() % 2 == 0) pattern[play.openings.back()] = pattern[f[play.openings.back()]] = filled_last;
    return pattern;
  }

  [[nodiscard]] bool ends_on(const FullPlay& play, const Numbers& pattern) const {
    for (std::size_t cell = 0; cell < size(); ++cell) {
      if (pattern[cell] == filled_last && pair_of(cell) != pair_of(play.openings.back())) return false;
      if (pattern[cell] < size() && pattern[cell] != (play.board[cell] & ~ignored)) return false;
    }
    return true;
  }

  [[nodiscard]] std::string board_line(const Numbers& pattern) const {
    std::string line = "board";
    for (const std::size_t word : pattern)
      line += word == any_piece ? " ." : word == filled_last ? " x" : " " + piece(word, ignored);
    return line + "\n";
  }

  [[nodiscard]] std::string play_line(const FullPlay& play) const {
    std::vector<std::string> moves;
    for (const std::size_t opening : play.openings) {
      for (const std::size_t taken : {opening, f[opening]})
        moves.push_back(cell(taken) + " " + piece(play.board[taken]));
    }
    return "play " + checker::joined(moves, " / ") + "\n";
  }

  static constexpr std::size_t any_piece = 100;
  static constexpr std::size_t filled_last = 101;
  checker::Board grid;
  std::vector<checker::Cells> lines;
  std::size_t ignored = 0;
  Numbers first_cells;
};

Rules any_rules(Random& random, std::size_t side) {
  const std::vector<std::string> variants{"", " squares", " no-diagonals"};
  return Rules(
      {side, any_involution(random, side * side), any_involution(random, side * side), variants[random() % 3]});
}

struct Kinds {
  bool board, flips, renamings;
};

bool some_image_ends_on(const Rules& rules, const FullPlay& play, const Numbers& pattern, Kinds kinds) {
  const std::vector<Permutation> moves =
      kinds.board ? rules.board_symmetries() : std::vector(1, flipping(rules.size(), 0));
  Numbers bits = flipping(rules.traits(), 0);
  do {
    if (renaming(bits, 0)[rules.ignored] != rules.ignored) continue;
    for (std::size_t flips = 0; flips < (kinds.flips ? rules.size() : 1); ++flips) {
      const Permutation pieces = renaming(bits, flips);
      if (!commutes(pieces, rules.theta)) continue;
      for (const Permutation& cells : moves) {
        if (rules.ends_on(play.image(cells, pieces), pattern)) return true;
      }
    }
  } while (kinds.renamings && std::next_permutation(bits.begin(), bits.end()));
  return false;
}

// The image that the three rules of checker/quarto/symmetry_breaking.cpp ask for.
FullPlay least_image(const Rules& rules, FullPlay play, const std::vector<Permutation>& symmetries) {
  const Permutation none = flipping(rules.size(), 0);
  const auto last_pair = [&](const Permutation& map) { return rules.pair_of(map[play.openings.back()]); };
  play = play.image(std::ranges::min(symmetries, {}, last_pair), none);
  Numbers flippable;
  for (std::size_t trait = 0; trait < rules.traits(); ++trait) {
    const std::size_t bit = std::size_t{1} << trait;
    if (!commutes(flipping(rules.size(), bit), rules.theta)) continue;
    flippable.push_back(trait);
    play = play.image(none, flipping(rules.size(), play.board[0] & bit));
  }
  const auto column = [&](std::size_t trait) {
    std::string values;
    for (const std::size_t cell : rules.first_cells) values += std::to_string(play.board[cell] >> trait & 1U);
    return values;
  };
  for (const std::size_t lesser : flippable) {
    for (const std::size_t greater : flippable) {
      Numbers bits = flipping(rules.traits(), 0);
      std::swap(bits[lesser], bits[greater]);
      const Permutation swap = renaming(bits, 0);
      if (lesser < greater && commutes(swap, rules.theta) && column(lesser) > column(greater))
        play = play.image(none, swap);
    }
  }
  return play;
}

}  // namespace

TEST_CASE("Lost and drawn plays satisfy the checker's formulas, and no formula has the other kind",
          "[property]") {
  Random random(1);
  std::size_t losses = 0;
  std::size_t draws = 0;
  for (int round = 0; round < 30; ++round) {
    Rules rules = any_rules(random, 4);
    if (round % 3 == 0) rules = Rules({4, any_involution(random, 16), flipping(16, 15), " no-diagonals"});
    const std::string lines = rules.text() + "claim never-loses true\nclaim never-draws true\n";
    INFO(lines);
    Oracle of_losses(lines, "never-loses");
    Oracle of_draws(lines, "never-draws");
    for (int attempt = 0; attempt < 40; ++attempt) {
      const bool lost = attempt % 2 == 0;
      const std::optional<FullPlay> play = rules.find_play(random, lost);
      if (!play) continue;
      REQUIRE(of_losses.allows(rules.literals_of(*play)) == lost);
      REQUIRE(of_draws.allows(rules.literals_of(*play)) == !lost);
      losses += lost ? 1 : 0;
      draws += lost ? 0 : 1;
    }
  }
  CHECK(losses > 30);
  CHECK(draws > 30);
}

TEST_CASE("A drawn play breaks a step exactly when no image of the kinds named is on the child's board",
          "[property]") {
  Random random(2);
  std::size_t covered = 0;
  std::size_t breaking = 0;
  for (unsigned round = 0; round < 120; ++round) {
    Rules rules({4, any_involution(random, 16), any_involution(random, 16), ""});
    const std::size_t cited = random() % rules.lines.size();
    rules.lines = {rules.lines[cited]};
    rules.ignored = random() % 2;
    const std::optional<FullPlay> play = rules.find_play(random, false);
    if (!play) continue;
    const Kinds kinds{(round & 1U) != 0, (round & 2U) != 0, (round & 4U) != 0};
    const std::vector<Permutation> symmetries = rules.board_symmetries();
    const Permutation pieces =
        renaming(round % 3 == 0 ? shuffled(random, 4) : flipping(4, 0), random() % 2 * (random() % 16));
    const Numbers child =
        rules.random_pattern(random, play->image(symmetries[random() % symmetries.size()], pieces), 3);
    const std::string head =
        rules.text() + "analysis never-draws\nignore" + (rules.ignored == 0 ? "\n" : " d\n");
    const std::string steps = join(
        "step case-1\nwithin cover\n", rules.board_line(rules.random_pattern(random, *play, 4)), "by ",
        rules.grid.line_names()[cited], "\nup-to", kinds.board ? " board" : "", kinds.flips ? " flips" : "",
        kinds.renamings ? " renamings" : "", "\nstep case-2\nwithin case-1\n", rules.board_line(child), "by\n");
    INFO(head + steps + rules.play_line(*play));
    const bool breaks = !some_image_ends_on(rules, *play, child, kinds);
    REQUIRE(Oracle(join(head, "step cover\nby\n", steps), "case-1").allows(rules.literals_of(*play)) == breaks);
    const std::string certificate =
        join("pairproof certificate 2\n", head, steps, "verdict fails\n", rules.play_line(*play), "end\n");
    REQUIRE(testing::check_text(certificate).exit == (breaks ? 0 : 1));
    covered += breaks ? 0 : 1;
    breaking += breaks ? 1 : 0;
  }
  CHECK(covered > 20);
  CHECK(breaking > 20);
}

TEST_CASE("Some image of each drawn play on 64 cells satisfies the clauses that break symmetries",
          "[property]") {
  Random random(3);
  const Mirror mirror =
      GENERATE(paper(8), Mirror{8, flipping(64, 63), flipping(64, 7), ""},
               Mirror{8, crossing(flipping(64, 7), 0, 63), crossing(flipping(64, 1), 0, 6), ""});
  const Rules rules(mirror);
  const std::vector<Permutation> symmetries = rules.board_symmetries();
  Oracle of_draws(rules.text() + "claim never-draws true\n", "never-draws");
  std::size_t draws = 0;
  std::size_t excluded = 0;
  for (int attempt = 0; attempt < 200 && draws < 10; ++attempt) {
    const std::optional<FullPlay> play = rules.find_play(random, false);
    if (!play) continue;
    ++draws;
    REQUIRE(of_draws.allows(rules.literals_of(least_image(rules, *play, symmetries))));
    if (!of_draws.allows(rules.literals_of(*play))) ++excluded;
  }
  CHECK(draws == 10);
  CHECK(excluded > 0);
}

TEST_CASE("Each failure of the induction satisfies the checker's formula", "[property]") {
  Random random(4);
  std::size_t failures = 0;
  for (int round = 0; round < 20; ++round) {
    const Rules rules = any_rules(random, 4);
    const std::string lines = rules.text() + "claim safe-by-induction true\n";
    INFO(lines);
    Oracle of_failures(lines, "safe-by-induction");
    for (std::size_t attempt = 0; attempt < 100; ++attempt) {
      Numbers position(16, empty);
      std::size_t taken_back = 0;
      for (std::size_t pairs = 0; pairs < 2 + attempt % 5; ++pairs)
        taken_back = rules.put_any_pair(random, position);
      Numbers earlier = position;
      earlier[taken_back] = empty;
      if (rules.is_won(position) || rules.winning_move(earlier)) continue;
      const auto win = rules.winning_move(position);
      if (!win) continue;
      Numbers board = position;
      rules.put_pair(board, win->first, win->second);
      while (std::ranges::count(board, empty) > 0) rules.put_any_pair(random, board);
      std::vector<int> literals = rules.literals_of(board);
      std::size_t variable = rules.board_variables();
      for (const std::size_t cell : rules.first_cells)
        literals.push_back(literal(++variable, position[cell] != empty));
      variable += rules.lines.size() + 2 * rules.traits() + rules.size();
      literals.push_back(literal(variable + 1 + taken_back, true));
      REQUIRE(of_failures.allows(literals));
      ++failures;
    }
  }
  CHECK(failures > 30);
}

TEST_CASE("Each pairing satisfies the checker's formula, and two pairs on a cell do not", "[property]") {
  Random random(5);
  for (std::size_t round = 0; round < 20; ++round) {
    const std::size_t cells = round < 2 ? 70 : 12;  // 69 pairs on a cell are counted, not listed
    const Numbers order = shuffled(random, cells);  // cells 2i and 2i + 1 of it are a pair
    const Permutation partner = [&] {
      Permutation map(cells);
      for (std::size_t i = 0; i < cells; ++i) map[order[i]] = order[i ^ 1U];
      return map;
    }();
    std::string lines = "game sets\ncells" + testing::repeated(cells, " c") + "\n";
    std::vector<int> literals;
    std::set<std::pair<std::size_t, std::size_t>> numbered;
    for (std::size_t line = 0; line < 6; ++line) {
      std::set<std::size_t> members{order[2 * line], order[2 * line + 1], random() % cells, random() % cells};
      if (line == 5 && cells == 70) members.insert(order.begin(), order.end());
      lines += "line";
      for (const std::size_t b : members) {
        lines += join(" c", b);
        for (const std::size_t a : members) {
          if (a >= b || numbered.contains({a, b})) continue;
          numbered.emplace(a, b);
          literals.push_back(literal(numbered.size(), partner[a] == b));
        }
      }
      lines += "\n";
    }
    INFO(lines);
    Oracle of_pairings(lines + "claim has-pairing false\n", "has-pairing");
    REQUIRE(of_pairings.allows(literals));
    if (cells == 70) {
      *std::ranges::min_element(literals) *= -1;
      CHECK_FALSE(of_pairings.allows(literals));
    }
  }
}

}  // namespace own
