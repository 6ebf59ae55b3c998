// Sets, blocks and the plane, against brute force.
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

namespace {

long between(Random& random, long least, long most) {
  return least + static_cast<long>(below(random, static_cast<std::size_t>(most - least + 1)));
}

// As brute force words it, once the checker has accepted the evidence.
std::string checked_sets(const Statement& statement) {
  const std::string text = certificate(statement, "blocks-every-line");
  const Outcome outcome = check_text(text);
  INFO(text.substr(0, 3000) << outcome.err);
  REQUIRE(outcome.exit == 0);
  if (text.find("\nverdict holds\n") != std::string::npos) return "holds";
  return text.find("\nverdict fails\nline") != std::string::npos ? "open line" : "lost block";
}

std::string checked_plane(const std::string& game, const std::string& strategy) {
  try {
    return checked_sets(
        parse(fmt::format("game = '{}'\nclaims.blocks-every-line = true\n[strategy]\n{}", game, strategy)));
  } catch (const InputError& error) {
    REQUIRE_THAT(error.what(), has("has no end"));
    return "no end";
  }
}

// Gives `periodic` its lines, and returns the name of the game.
std::string random_plane(Random& random, naive::Periodic& periodic) {
  if (below(random, 4) == 0) {
    const bool hexagonal = below(random, 2) == 0;
    const long length = between(random, 1, 6);
    for (const auto& [down, right] : naive::Points{{0, 1}, {1, 0}, {1, 1}, {1, hexagonal ? 1 : -1}}) {
      naive::Points& line = periodic.lines.emplace_back();
      for (long i = 0; i < length; ++i) line.emplace_back(i * down, i * right);
    }
    return fmt::format("plane k={}{}", length, hexagonal ? " hexagonal" : "");
  }
  naive::Points shape;
  std::string name = "plane shape=";
  const long columns = between(random, 3, 4);
  for (long row = 0, rows = between(random, 2, 4); row < rows; ++row) {
    for (long column = 0; column < columns; ++column) {
      const bool is_in = shape.empty() || below(random, 6) > 0;
      if (is_in) shape.emplace_back(row, column);
      name += is_in ? 'X' : '.';
    }
    if (row + 1 < rows) name += '/';
  }
  periodic.lines = naive::turned_and_flipped(shape);
  return name;
}

std::string random_tile(Random& random, naive::Periodic& periodic) {
  const std::array<std::array<const char*, 3>, 3> signs{{{"↖", "^", "↗"}, {"<", ".", ">"}, {"↙", "v", "↘"}}};
  const long rows = between(random, 2, 3);
  const long columns = between(random, 2, 3);
  periodic.periods = {{rows, 0}, {0, columns}};
  std::map<std::pair<long, long>, const char*> tile;
  for (int attempt = 0; attempt < 20 || tile.empty(); ++attempt) {
    const long row = between(random, 0, rows - 1);
    const long column = between(random, 0, columns - 1);
    const std::size_t down = below(random, 3);
    const std::size_t right = below(random, 3);
    const std::pair partner{row + static_cast<long>(down) - 1, column + static_cast<long>(right) - 1};
    const std::pair wrapped{(partner.first + rows) % rows, (partner.second + columns) % columns};
    if (wrapped == std::pair{row, column} || tile.contains({row, column}) || tile.contains(wrapped)) continue;
    tile[{row, column}] = signs.at(down).at(right);
    tile[wrapped] = signs.at(2 - down).at(2 - right);
    periodic.sets.push_back({{row, column}, partner});
  }
  std::string text = "tile = '";
  for (long row = 0; row < rows; ++row) {
    for (long column = 0; column < columns; ++column)
      text += tile.emplace(std::pair{row, column}, ".").first->second;
    text += '/';
  }
  return text + "'";
}

// Each is stated at a random repetition, so that blocks meet only after a shift.
std::string random_periodic_sets(Random& random, naive::Periodic& periodic) {
  long a = 0;
  long b = 0;
  long c = 0;
  long d = 0;
  while (std::abs(a * d - b * c) < 2 || std::abs(a * d - b * c) > 6) {
    for (long* part : {&a, &b, &c, &d}) *part = between(random, -3, 3);
  }
  periodic.periods = {{a, b}, {c, d}};
  std::string text = fmt::format("periods = [[{}, {}], [{}, {}]]\nsets = [", a, b, c, d);
  for (long wanted = between(random, 1, 3); wanted > 0; --wanted) {
    std::set<std::pair<long, long>> cells;
    for (const long size = between(random, 2, 3); std::ssize(cells) < size;) {
      const long row = between(random, 0, 1);
      cells.emplace(row, between(random, 0, 1));
    }
    const long i = between(random, -2, 2);
    const long j = between(random, -2, 2);
    naive::Points& set = periodic.sets.emplace_back();
    text += "'";
    for (const auto& [row, column] : cells) {
      set.emplace_back(row + i * a + j * c, column + i * b + j * d);
      text += fmt::format("r{}c{} ", set.back().first, set.back().second);
    }
    text += "', ";
  }
  return text + "]";
}

// The lines of a board, as the sets of a strategy for the same board: one large block.
Statement lines_as_sets(const std::string& name) {
  positional::Subject subject = positional_game(name);
  for (const Line& line : subject.game.board.lines) subject.sets.push_back(line.cells);
  return {shared(subject), {blocks_every_line(shared(subject))}};
}

// Plays the moves, and says how the game ended, if it did.
std::string ending_after_hints(Match& match) {
  while (!match.ending()) {
    std::string hint = match.hint();
    if (hint.find("leads to a win") == std::string::npos) return hint;
    match.move({split(hint, " ")[1], {}});
  }
  return match.ending().value_or("");
}

}  // namespace

TEST_CASE("Random tiles and periodic sets agree with brute force on a torus", "[property]") {
  const bool by_tile = GENERATE(true, false);
  Random random(21);
  std::map<std::string, int> verdicts;
  for (int round = 0; round < (by_tile ? 150 : 400); ++round) {
    naive::Periodic periodic;
    const std::string game = random_plane(random, periodic);
    const std::string strategy = (by_tile ? random_tile : random_periodic_sets)(random, periodic);
    CAPTURE(game, strategy);
    const std::string expected = naive::judge_on_torus(periodic);
    REQUIRE(checked_plane(game, strategy) == expected);
    ++verdicts[expected];
  }
  CHECK(verdicts["holds"] >= 20);
  CHECK(verdicts["open line"] >= 20);
  if (!by_tile) CHECK(std::min(verdicts["lost block"], verdicts["no end"]) >= 5);
}

TEST_CASE("Random sets on a finite board with stones agree with brute force", "[property]") {
  Random random(22);
  std::map<std::string, int> verdicts;
  for (int round = 0; round < 500; ++round) {
    positional::Game game{"sets"};
    const std::size_t cells = 6 + below(random, 7);
    for (std::size_t cell = 0; cell < cells; ++cell) game.board.names.push_back(fmt::format("p{}", cell));
    game.start.assign(cells, '.');
    for (std::size_t stones = below(random, 3); stones > 0; --stones)
      game.start[below(random, cells)] = "XO"[below(random, 2)];
    game.breaker_first = below(random, 4) == 0;
    std::set<Cells> lines;
    std::set<Cells> sets;
    for (std::size_t wanted = 1 + below(random, 6); wanted > 0; --wanted) {
      std::set<Cell> some;
      for (const std::size_t size = 2 + below(random, 3); some.size() < size;)
        some.emplace(below(random, cells));
      if (sets.empty() || below(random, 8) > 0) sets.emplace(some.begin(), some.end());
      some.emplace(below(random, cells));
      if (lines.emplace(some.begin(), some.end()).second)
        game.board.lines.push_back({{some.begin(), some.end()}, "set", lines.size()});
    }
    positional::Subject subject(game);
    subject.sets.assign(sets.begin(), sets.end());
    const Statement statement{shared(subject),
                              {blocks_every_line(shared(subject)), breaker_wins(shared(subject))}};
    const std::string expected = naive::judge_sets(game, subject.sets);
    CAPTURE(round);
    REQUIRE(checked_sets(statement) == expected);
    REQUIRE_THAT(check_text(certificate(statement, "breaker-wins")).out,
                 has(naive::breaker_wins(game) ? "proved breaker-wins" : "REFUTED breaker-wins"));
    ++verdicts[expected];
  }
  CHECK(std::min({verdicts["holds"], verdicts["open line"], verdicts["lost block"]}) >= 40);
}

TEST_CASE("Both sides build the same copies of a shape", "[property]") {
  Random random(23);
  for (int round = 0; round < 60; ++round) {
    naive::Periodic periodic;
    const std::string plane = random_plane(random, periodic);
    if (plane.find("shape") == std::string::npos) continue;
    const long rows = between(random, 4, 6);
    const long columns = between(random, 4, 6);
    const bool torus = below(random, 2) == 0;
    std::set<Cells> expected;
    for (const naive::Points& shape : periodic.lines) {
      for (const Point place : Box{{-4, -4}, 14, 14}.points()) {
        std::set<Cell> cells;
        for (const auto& [down, right] : shape) {
          const Point at = place + Point{down, right};
          if (torus || Box{{}, rows, columns}.has(at))
            cells.emplace(
                static_cast<std::size_t>((at.row + 60) % rows * columns + (at.column + 60) % columns));
        }
        if (cells.size() == shape.size()) expected.emplace(cells.begin(), cells.end());
      }
    }
    const std::string name =
        fmt::format("tictactoe {}x{} {}{}", rows, columns, split(plane, " ")[1], torus ? " torus" : "");
    CAPTURE(name);
    positional::Subject subject = positional_game(name);
    std::set<Cells> built;
    for (const Line& line : subject.game.board.lines) built.insert(line.cells);
    REQUIRE(built == expected);
    // The checker has each of these lines, since it finds no set in it, and it has no more.
    subject.sets = {{Cell(0)}};
    const std::string head =
        "pairproof certificate 2\n" + subject.statement_lines() + "claim blocks-every-line false\n";
    const Cells& last = *expected.rbegin();
    const Outcome outcome =
        check_text(fmt::format("{}verdict fails\nline {}\nend\n", head, subject.game.board.list(last)));
    CHECK(outcome.exit == (last[0] == 0 ? 1 : 0));
    if (outcome.exit == 0) CHECK_THAT(outcome.out, has(fmt::format("and {} winning line", expected.size())));
  }
}

TEST_CASE("Blocks of 30 cells are decided either way") {
  CHECK(checked_sets(lines_as_sets("4,7,4")) == "holds");
  CHECK(checked_sets(lines_as_sets("5,6,5")) == "holds");
  CHECK(checked_sets(lines_as_sets("5,6,4")) == "lost block");
}

TEST_CASE("Grids and pairs cover 7^3 in a few kilobytes, and are leaves below the start too") {
  const std::string cube = certificate(parse("game = '7^3'\nclaims.breaker-wins = true"), "breaker-wins");
  CHECK_THAT(check_text(cube).out, has("proved breaker-wins"));
  CHECK(cube.size() < 8000);

  // O has three stones and moves first, so the leaf comes after a move.
  positional::Subject subject = positional_game("6^3");
  for (const char* name : {"l3r3c3", "l1r1c6", "l2r5c2"})
    subject.game.start[*subject.game.board.find(name)] = 'O';
  subject.game.name = "sets";
  subject.game.board.sides.clear();
  subject.game.breaker_first = true;
  const positional::Proof proof = positional::solve(subject.game, {}).value();
  CHECK_THAT(
      check_text(certificate(subject, breaker_wins(shared(subject)), strategy_finding(subject.game, proof)))
          .out,
      has("proved breaker-wins"));
}

TEST_CASE("The search of the plane finds pairings, walls and windows, and the checker accepts them") {
  const auto [game, pairing, breaker] = GENERATE(table<std::string, Verdict, Verdict>(
      {{"plane k=7 hexagonal", Verdict::holds, Verdict::holds},
       {"plane k=8", Verdict::fails, Verdict::holds},
       {"plane k=4", Verdict::fails, Verdict::fails},
       {"plane k=5", Verdict::fails, Verdict::fails},
       {"plane k=1", Verdict::fails, Verdict::fails},
       {"plane shape=X.X.X.X.X/........./X.X......", Verdict::holds, Verdict::holds},  // no two are neighbours
       {"plane shape=XXX./..XX", Verdict::fails, Verdict::fails}}));                   // and no count says so
  const Statement statement =
      parse("game = '" + game + "'\nclaims = {has-pairing = true, breaker-wins = true}");
  for (const auto& [name, expected] : {std::pair{"has-pairing", pairing}, {"breaker-wins", breaker}}) {
    CAPTURE(game, name);
    const Finding finding = finding_of(statement.find(name));
    CHECK(finding.verdict == expected);
    CHECK(check_text(certificate(*statement.subject, statement.find(name), finding)).err.empty());
  }
}

TEST_CASE("A win in a window leaves the ordinary game on the plane unknown") {
  const Finding finding = finding_of(parse("game = 'plane k=3'\nclaims.drawn = true").find("drawn"));
  CHECK(finding.verdict == Verdict::unknown);
  CHECK_THAT(finding.remark, has("says nothing about the ordinary game"));
}

TEST_CASE("Random play never beats sound sets, and the hints beat unsound ones", "[property]") {
  Random random(24);
  for (const std::string stem : {"eight-by-blocks", "nine-by-blocks", "loser-o4", "seven-cubed"}) {
    const Statement statement = load("proofs/classics/" + stem + ".toml");
    const std::unique_ptr<Match> match = match_of(*statement.subject, {});
    CHECK_THAT(match->hint(), has("Hint: O blocks every line"));
    while (!match->ending()) {
      const Picture board = match->board();
      std::size_t cell = below(random, board.marks.size());
      while (board.marks[cell].word != ".") cell = (cell + 1) % board.marks.size();
      match->move({board.layout.names[cell], {}});
    }
    CHECK_THAT(match->ending().value_or(""), has("every line is blocked"));
  }
  for (const std::string stem : {"zetters-for-seven", "bricks-stacked"}) {
    const Statement statement = load("tests/controls/" + stem + ".toml");
    CAPTURE(stem);
    CHECK_THAT(ending_after_hints(*match_of(*statement.subject, {})), has("You win"));
  }
  const Statement lost_block = lines_as_sets("3,3,3");
  CHECK_THAT(ending_after_hints(*match_of(*lost_block.subject, {})), has("You win"));
}
