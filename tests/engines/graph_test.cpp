// Games on graphs and numbers, and the questions about them, against brute force.
#include "tests/support/forgery.hpp"
#include "tests/support/naive_graphs.hpp"

using namespace testing;

namespace {

naive::Matrix random_matrix(Random& random, std::size_t size, std::size_t percent) {
  naive::Matrix graph(size, std::vector<bool>(size));
  for (std::size_t b = 0; b < size; ++b) {
    for (std::size_t a = 0; a < b; ++a) graph[a][b] = graph[b][a] = below(random, 100) < percent;
  }
  return graph;
}

std::string graph6_name(const naive::Matrix& graph) {
  std::string signs{static_cast<char>(graph.size())};
  std::size_t pair = 0;
  for (std::size_t b = 0; b < graph.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a, ++pair) {
      if (pair % 6 == 0) signs += '\0';
      if (graph[a][b]) signs.back() = static_cast<char>(signs.back() | 32 >> pair % 6);
    }
  }
  for (char& sign : signs) sign = static_cast<char>(sign + 63);
  return "graph6:" + signs;
}

std::size_t edges_of(const naive::Matrix& graph) {
  std::size_t ends = 0;
  for (const auto& row : graph) ends += static_cast<std::size_t>(std::count(row.begin(), row.end(), true));
  return ends / 2;
}

struct Question {
  std::string game;
  naive::Contest contest;
};

Question random_board(Random& random, std::size_t kind) {
  if (kind == 0) {
    const std::size_t terms = 2 + below(random, 3);
    const std::size_t numbers = 3 + below(random, 7);
    return {fmt::format("progression {} in {}", terms, numbers),
            {numbers, naive::has_progression(terms, numbers)}};
  }
  if (kind == 1) {
    const std::size_t rows = 1 + below(random, 4);
    const std::size_t columns = 1 + below(random, 9 / rows);
    return {fmt::format("hex {}x{}", rows, columns), {rows * columns, naive::has_crossing(rows, columns)}};
  }
  if (kind == 2) {
    const naive::Matrix pattern = random_matrix(random, 3 + below(random, 2), 60);
    const naive::Matrix host = random_matrix(random, 4 + below(random, 3), 70);
    if (edges_of(pattern) == 0 || edges_of(host) == 0 || edges_of(host) > 9) return random_board(random, kind);
    return {fmt::format("build {} on {}", graph6_name(pattern), graph6_name(host)),
            {edges_of(host), naive::has_copy(pattern, host)}};
  }
  const naive::Matrix graph = random_matrix(random, 2 + below(random, 8), 30 + below(random, 40));
  const bool is_open = kind == 3;
  if (is_open && std::ranges::count(graph, std::vector<bool>(graph.size())) > 0)
    return random_board(random, kind);
  return {fmt::format("{}domination on {}", is_open ? "total-" : "", graph6_name(graph)),
          {graph.size(), naive::has_neighbourhood(graph, is_open)}};
}

Question random_question(Random& random, std::size_t round) {
  Question question = random_board(random, round % 5);
  naive::Contest& contest = question.contest;
  contest.o_first = below(random, 2) == 0;
  if (below(random, 2) == 0) contest.x_turn = 1 + below(random, 3);
  if (below(random, 2) == 0) contest.o_turn = 1 + below(random, 2);
  for (std::size_t cell = below(random, 2) == 0 ? 0 : contest.cells; cell < contest.cells; ++cell) {
    if (below(random, 8) == 0) contest.x |= 1U << cell;
    if (below(random, 8) == 0) contest.o |= 1U << cell & ~contest.x;
  }
  return question;
}

Statement stated(const Question& question, const std::string& claim) {
  const naive::Contest& contest = question.contest;
  const Board board = positional_game(question.game).game.board;
  const auto names = [&](Mask cells) {
    Cells some;
    for (const Cell cell : Members<Cell>{cells}) some.push_back(cell);
    return board.list(some);
  };
  return parse(fmt::format("game = '{}'\nfirst = '{}'\nmaker = '{}'\nbreaker = '{}'\nbias = '{}:{}'\nclaims.{}",
                           question.game, contest.o_first ? "breaker" : "maker", names(contest.x),
                           names(contest.o), contest.x_turn, contest.o_turn, claim));
}

std::string only_certificate(const Statement& statement) {
  return certificate(statement, statement.claims.at(0)->name());
}

// The checker's words for the result.
std::string checked_words(const Statement& statement) {
  const Outcome outcome = check_text(only_certificate(statement));
  INFO(outcome.err);
  REQUIRE(outcome.exit == 0);
  return outcome.out;
}

}  // namespace

TEST_CASE("On random graphs, the winner and the fewest stones are those of minimax", "[property]") {
  Random random(291);
  std::map<std::string, int> seen;
  for (std::size_t round = 0; round < 400; ++round) {
    const Question question = random_question(random, round);
    const auto [winner, stones] = naive::fewest_stones(question.contest);
    const Statement fewest = stated(question, fmt::format("fewest-stones = {}", stones));
    INFO(fewest.subject->statement_lines());
    CHECK_THAT(checked_words(fewest),
               has("\nproved fewest-stones") && has(fmt::format("{} wins with {} stone", winner, stones)));
    CHECK_THAT(checked_words(stated(question, fmt::format("breaker-wins = {}", winner == 'O'))),
               has("\nproved breaker-wins"));
    if (round % 10 == 0)
      CHECK_THAT(checked_words(stated(question, fmt::format("fewest-stones = {}", stones + 1))),
                 has("\nREFUTED"));
    ++seen[fmt::format("{} {} {}", round % 5, winner, question.contest.x_turn * question.contest.o_turn > 1)];
  }
  CHECK(seen.size() == 20);
}

TEST_CASE("On random graphs, the fewest stones in the ordinary game are those of minimax", "[property]") {
  Random random(292);
  int wins = 0;
  for (std::size_t round = 0; round < 150; ++round) {
    Question question = random_question(random, round);
    naive::Contest& contest = question.contest;
    contest.x_turn = contest.o_turn = 1;
    if (contest.goal(contest.x) && contest.goal(contest.o)) continue;
    const std::optional<std::size_t> stones = naive::fewest_ordinary_stones(contest);
    const Statement statement =
        stated(question, fmt::format("fewest-stones-ordinary = {}", stones.value_or(2)));
    INFO(statement.subject->statement_lines());
    CHECK_THAT(checked_words(statement), has(stones ? "\nproved fewest" : "O stops X from winning at all"));
    wins += stones ? 1 : 0;
  }
  CHECK(wins >= 30);
}

TEST_CASE("The evidence for one question is accepted for another only if it is true there", "[property]") {
  Random random(293);
  std::map<int, int> exits;
  for (std::size_t round = 0; round < 200; ++round) {
    const Question question = random_question(random, round);
    const auto [winner, stones] = naive::fewest_stones(question.contest);
    const std::string claim = fmt::format("fewest-stones = {}", stones);
    const std::string body = body_of(only_certificate(stated(question, claim)));
    for (std::size_t change = 0; change < 4; ++change) {
      Question other = question;
      naive::Contest& contest = other.contest;
      const naive::Owned cell = 1U << below(random, contest.cells);
      if (change == 0) contest.o_first = !contest.o_first;
      if (change == 1) contest.x_turn = contest.x_turn % 3 + 1;
      if (change == 2) contest.x ^= cell & ~contest.o;
      if (change == 3) contest.o ^= cell & ~contest.x;
      const std::string text =
          fmt::format("pairproof certificate 3\n{}claim fewest-stones {}\nverdict holds\n{}end\n",
                      stated(other, claim).subject->statement_lines(), stones, body);
      INFO(text);
      const int exit = check_text(text).exit;
      ++exits[exit];
      const naive::Count truth = naive::fewest_stones(contest);
      if (exit == 0) CHECK(std::pair(truth.winner, truth.stones) == std::pair(winner, stones));
    }
  }
  CHECK(exits[0] >= 50);
  CHECK(exits[1] >= 200);
}

TEST_CASE("On random graphs, Kayles, Col and Snort have the winner of minimax", "[property]") {
  Random random(294);
  std::set<std::string> seen;
  for (std::size_t round = 0; round < 40; ++round) {
    const naive::Matrix graph = random_matrix(random, 1 + below(random, 8), 20 + below(random, 50));
    for (const std::string rule : {"node-kayles", "arc-kayles", "col", "snort"}) {
      const bool wins = naive::first_player_wins(rule, graph);
      const std::string toml =
          fmt::format("game = '{} on {}'\nclaims.first-player-wins = {}", rule, graph6_name(graph), wins);
      INFO(toml);
      CHECK_THAT(checked_words(parse(toml)), has("\nproved first-player-wins"));
      seen.insert(fmt::format("{} {}", rule, wins));
    }
  }
  CHECK(seen.size() == 8);
}

TEST_CASE("A pairing in Hex holds exactly when no choice of its cells gives X a path", "[property]") {
  Random random(295);
  std::map<bool, int> verdicts;
  for (std::size_t round = 0; round < 120; ++round) {
    const std::size_t rows = 2 + below(random, 4);
    const std::size_t columns = 1 + below(random, 3);
    const Permutation order = random_order(random, rows * columns);
    const std::size_t pairs = order.size() / 2;
    std::vector<std::string> labels(order.size(), ".");
    for (std::size_t i = 0; i < 2 * pairs; ++i) labels[order[i]] = fmt::format("p{}", i / 2);
    bool blocks = true;
    for (Mask choice = 0; choice < bit(pairs); ++choice) {
      naive::Owned x = (1U << order.size()) - 1;
      for (std::size_t i = 0; i < pairs; ++i) x &= ~(1U << order[2 * i + (contains(choice, i) ? 1 : 0)]);
      blocks = blocks && !naive::has_crossing(rows, columns)(x);
    }
    const Statement statement =
        parse(fmt::format("game = 'hex {}x{}'\nstrategy.diagrams = ['{}']\nclaims.blocks-every-line = true",
                          rows, columns, fmt::join(labels, " ")));
    INFO(statement.subject->statement_lines());
    const ScratchFolder folder;
    const Finding finding = decide(*statement.claims.at(0), {folder.path()});
    write_file(folder.path() / "statement.txt", statement_text(statement, {}));
    if (finding.certificate)
      write_file(folder.path() / "blocks-every-line.cert",
                 certificate(*statement.subject, statement.claims[0], finding));
    CHECK_THAT(check({folder.path()}).out,
               has(blocks ? "\nproved blocks" : "\nREFUTED blocks") && has("s VERIFIED"));
    ++verdicts[blocks];
  }
  CHECK(verdicts[true] >= 15);
  CHECK(verdicts[false] >= 15);
}

TEST_CASE("The encoder and the checker make the known numbers of lines") {
  const auto [game, lines] = GENERATE(table<std::string, std::size_t>({{"hex 3x3", 11},
                                                                       {"hex 4x4", 54},
                                                                       {"hex 5x5", 365},
                                                                       {"build K3 on K6", 20},
                                                                       {"build C4 on K3,3", 9},
                                                                       {"build C4 on Q4", 24},
                                                                       {"build C5 on petersen", 12},
                                                                       {"build C6 on petersen", 10},
                                                                       {"build K2 on C4xP2", 12},
                                                                       {"build P3 on K2,3", 9},
                                                                       {"progression 3 in 9", 16},
                                                                       {"domination on K5", 1},
                                                                       {"total-domination on C4", 2}}));
  INFO(game);
  CHECK(positional_game(game).game.board.lines.size() == lines);
  CHECK_THAT(checked_words(parse("game = '" + game + "'\nclaims.erdos-selfridge = true")),
             has(fmt::format(" and {} winning line", lines)));
}
