// Tables: how their rows are named, that each gets its own verdict, and what they print.
#include <nlohmann/json.hpp>
#include <random>

#include "encoder/core/input/name_pattern.hpp"
#include "encoder/core/input/row_values.hpp"
#include "encoder/families.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

std::string values_typed_as(const std::string& text) {
  const pairproof::RowValues values(Source{text, {"--n"}});
  std::vector<std::size_t> all(values.size());
  for (std::size_t index = 0; index < all.size(); ++index) all[index] = values.at(index);
  return fmt::format("{}", fmt::join(all, " "));
}

std::string with_seven(const std::string& name) {
  return pairproof::NamePattern(GameName({name, {"--game"}}, {})).with_n(7);
}

std::string column_of(const std::string& output, const char* key, const char* list = "rows") {
  const auto json = nlohmann::json::parse(output);
  std::vector<std::string> entries;
  for (const auto& row : json.at(list))
    entries.push_back(row.at(key).is_string() ? row.at(key).get<std::string>() : row.at(key).dump());
  return boost::join(entries, " ");
}

// A graph on 6 vertices has 15 pairs, which are the high bits of three signs.
std::string graph6_of_six(unsigned pairs) {
  const auto sign = [&](unsigned shift) { return static_cast<char>('?' + ((pairs << 3U >> shift) & 63U)); };
  return {'E', sign(12), sign(6), sign(0)};
}

// By plain minimax, which shares nothing with the programs.
bool staller_wins_on_six(unsigned pairs, unsigned own = 0, unsigned other = 0, bool is_her_turn = true) {
  std::array<unsigned, 6> lines{1, 2, 4, 8, 16, 32};
  for (unsigned b = 0, pair = 0; b < 6; ++b) {
    for (unsigned a = 0; a < b; ++a, ++pair) {
      if ((pairs >> (14 - pair) & 1U) == 0) continue;
      lines.at(a) |= 1U << b;
      lines.at(b) |= 1U << a;
    }
  }
  if (std::ranges::any_of(lines, [&](unsigned line) { return (line & ~own) == 0; })) return true;
  if (std::ranges::all_of(lines, [&](unsigned line) { return (line & other) != 0; })) return false;
  for (unsigned cell = 1; cell < 64; cell *= 2) {
    if (((own | other) & cell) != 0) continue;
    const bool wins = is_her_turn ? staller_wins_on_six(pairs, own | cell, other, false)
                                  : staller_wins_on_six(pairs, own, other | cell, true);
    if (wins == is_her_turn) return wins;
  }
  return !is_her_turn;
}

}  // namespace

TEST_CASE("The values of n are read as people type them, if they have one reading") {
  for (const char* text : {"3..5", "3-5", "3–5", "3…5", "3 ... 5", "3 to 5", "5, 3,4", "3 4 5", "n=3..5",
                           "{3, \\ldots, 5}", "3, 4, ..., 5", "3, 4..5", "3--5"})
    CHECK(values_typed_as(text) == "3 4 5");
  CHECK(values_typed_as("7") == "7");
  CHECK(values_typed_as("4, 6, ..., 10") == "4 6 8 10");
  CHECK(values_typed_as("1, 5-7") == "1 5 6 7");
  for (const auto& [text, cause] : {std::pair{"4, 6, ...", "has no end"},
                                    {"3..", "has no end"},
                                    {"3, 5..9", "two readings"},
                                    {"9..3", "write 3..9"},
                                    {"1, 2, 4, ..., 16", "equal steps"},
                                    {"2, 4, ..., 7", "equal steps"},
                                    {"2, 2, ..., 2", "equal steps"},
                                    {"1..5, 4", "overlap at 4"},
                                    {"99999999999999999999999", "limit"},
                                    {"", "expected"},
                                    {"-3", "expected"},
                                    {"1,000", "expected"},
                                    {"3.5", "expected"},
                                    {"3:9", "expected"},
                                    {"1..3..5", "expected"}})
    CHECK_THROWS_WITH(values_typed_as(text), has(cause));
}

TEST_CASE("An n stands for a number, and never for a letter of a word, a path or graph6") {
  for (const auto& [name, row] : {std::pair{"tictactoe 4xn k=n", "tictactoe 4x7 k=7"},
                                  {"4,n,4", "4,7,4"},
                                  {"N^3", "7^3"},
                                  {"hex nxn", "hex 7x7"},
                                  {"progression 3 in n", "progression 3 in 7"},
                                  {"node-kayles on petersenxPn", "node-kayles on petersenxP7"},
                                  {"build Kn on K_{n,n}", "build K7 on K_{7,7}"},
                                  {"build n.edges on Kn", "build n.edges on K7"},
                                  {"build Kn on n/Pn.g6", "build K7 on n/Pn.g6"}})
    CHECK(with_seven(name) == row);
  for (const char* name : {"connect4 4x4", "misere n.txt", "my n/game.pg", "col on graph6:D?n", "plane k=9"})
    CHECK(with_seven(name) == name);
  for (const char* name : {"col on P2n", "cram 4xn+1", "tictactoe nxn k=n-1"})
    CHECK_THROWS_WITH(with_seven(name), has("no arithmetic"));
}

TEST_CASE("Each of many graphs gets its own verdict, across batches and threads, and again from its evidence") {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp)
  std::vector<std::string> graphs;
  std::vector<std::string> verdicts;
  for (int row = 0; row < 600; ++row) {
    const auto pairs = static_cast<unsigned>(random() % (1U << 15U));
    graphs.push_back(graph6_of_six(pairs));
    verdicts.emplace_back(staller_wins_on_six(pairs) ? "maker-wins" : "breaker-wins");
  }
  const Sandbox box;
  box.write("six.g6", boost::join(graphs, "\n"));
  for (const char* jobs : {"2", "1"}) {
    const std::string output =
        box.ok(fmt::format("pairproof find --game 'domination on -' --json -o e -j {} < six.g6", jobs));
    CHECK(column_of(output, "graph6") == boost::join(graphs, " "));
    CHECK(column_of(output, "verdict") == boost::join(verdicts, " "));
  }
  const std::string text = box.ok("pairproof find --game 'domination on six.g6' --n 101..200");
  CHECK_THAT(text, has("101  " + graphs[100]) && has("and 90 more rows") && has("100 rows: "));
  box.ok("pairproof report e -o r.html");
  CHECK_THAT(box.read("r.html"),
             has(fmt::format("<td>77</td><td>{}</td><td>{}</td>", graphs[76], verdicts[76])) &&
                 has("120 are shown") && !has("<td>121</td>"));
  CHECK_FALSE(box.left_temporary_files());
}

TEST_CASE("A table is printed as text, JSON, CSV and JUnit, and --expect is of every row") {
  const Sandbox box;
  const std::string find = "pairproof find --game 'domination on K1,n' --n 1..3 --fewest ";
  CHECK(box.ok(find + "-q") == "3 rows: 1 breaker-wins, 2 maker-wins\n");
  CHECK_THAT(box.ok(find), has("  2  domination on K1,2  maker-wins    2\n"));
  CHECK_THAT(box.ok(find + "--csv"), has("n,game,verdict,stones\n1,\"domination on K1,1\",breaker-wins,1\n"));
  CHECK(column_of(box.ok(find + "--json"), "stones") == "1 2 2");
  CHECK(box.ok(find + "--list") == "n1\nn2\nn3\n");
  CHECK(column_of(box.ok(find + "--claim n3 --claim 1 --json"), "n") == "1 3");
  const Outcome outcome = box.run(find + "--expect maker-wins --junit j.xml");
  CHECK(outcome.exit == 1);
  CHECK_THAT(outcome.err, has("the verdict is breaker-wins for n = 1"));
  CHECK_THAT(box.read("j.xml"), has(R"(tests="3" failures="1" errors="0")"));
}

TEST_CASE(
    "Graph6 is read with a header, blank lines and any line ends, and one graph of standard input is a row") {
  const Sandbox box;
  box.write("odd.g6", "\xEF\xBB\xBF>>graph6<<CF\r\n\r\nC~\rC]");
  CHECK(column_of(box.ok("pairproof find --game 'col on odd.g6' --json"), "graph6") == "CF C~ C]");
  box.write("wide.g6", std::string("\xFF\xFE"
                                   "C\0F\0\n\0"
                                   "C\0~\0",
                                   12));
  CHECK(column_of(box.ok("pairproof find --game 'build K3 on wide.g6' --json"), "graph6") == "CF C~");
  CHECK(column_of(box.ok("echo CF | pairproof find --game 'misere domination on -' --json"), "n") == "1");
}

TEST_CASE("What is wrong with a whole table is refused before any search") {
  const Sandbox box;
  box.write("two.g6", "C?\nC~\n");
  box.write("torn.g6", "CF\n\nC\nC~\n");
  for (const auto& [options, cause] : {std::pair{"'cram 4xn'", "give its values"},
                                       {"'cram 4x4' --n 3", "has no n"},
                                       {"'cram 4x4' --csv", "is for a table"},
                                       {"'cram 4xn' --n 3 --csv --json", "not both"},
                                       {"'cram 4xn' --n 3 --claim n4", "no row is called"},
                                       {"'col on Cn' --n 2..5", "with n = 2: a cycle has at least 3"},
                                       {"'cram nxn' --n 2..9", "with n = 9"},
                                       {"'col on torn.g6'", "torn.g6:3: "},
                                       {"'col on -' < /dev/null", "there is no graph"},
                                       {"'col on two.g6' --n 2..3", "there is no row 3"},
                                       {"'build Kn on two.g6' --n 2", "cannot stand in the name"},
                                       {"'dom on two.g6'", "unknown game \"dom on two.g6\""},
                                       {"'total-domination on two.g6' --expect drawn", "is not a verdict"}}) {
    const Outcome outcome = box.run(fmt::format("pairproof find -o e --game {}", options));
    INFO(options);
    CHECK(outcome.exit == 2);
    CHECK_THAT(outcome.err, has(cause));
    CHECK_FALSE(fs::exists(box.path("e")));
  }
}

TEST_CASE("A row that is bad input, or too hard, does not cost the others") {
  const Sandbox box;
  const Outcome bad =
      box.run("printf 'C?\\nC~\\n' | pairproof find --game 'total-domination on -' --json -o e");
  CHECK(bad.exit == 2);
  CHECK(column_of(bad.out, "verdict") == "bad-input breaker-wins");
  CHECK_THAT(bad.err, has("standard input:1: the vertex 0 is isolated"));
  box.ok("pairproof-check e");

  // The first row is beyond any search, and the second has no line.
  const Outcome hard = box.run("pairproof find --game '15,15,n' --n 7,16 -j 1 --timeout 1.5 --json -o hard");
  CHECK(hard.exit == 3);
  CHECK(column_of(hard.out, "verdict") == "unknown breaker-wins");
  box.ok("pairproof-check hard");
}

TEST_CASE("prove makes each claim of each row") {
  const Sandbox box;
  box.write("paths.toml",
            "game = 'domination on Pn'\nn = [2, 3]\n[claims]\nbreaker-wins = true\nhas-pairing = true\n");
  box.write("one.toml", "game = '3,3,3'\n[claims]\nbreaker-wins = false\n");
  const Outcome outcome = box.run("pairproof prove paths.toml --json --junit j.xml");
  CHECK(outcome.exit == 1);
  CHECK(column_of(outcome.out, "n", "results") == "2 2 3 3");
  CHECK(column_of(outcome.out, "status", "results") == "proved proved refuted refuted");
  CHECK_THAT(box.read("j.xml"), has(R"(tests="4" failures="2")") && has("n3/has-pairing"));
  CHECK(box.run("pairproof prove one.toml paths.toml -q").out == "3 proved, 2 refuted, 0 unknown\n");
  CHECK(box.run("pairproof prove one.toml paths.toml --claim breaker-wins -q").out ==
        "2 proved, 1 refuted, 0 unknown\n");
  CHECK(box.ok("pairproof prove one.toml paths.toml --claim n2 -q") == "2 proved, 0 refuted, 0 unknown\n");
  CHECK(box.run("pairproof prove paths.toml --claim n4").exit == 2);
  CHECK_THAT(box.run("pairproof play paths.toml").err, has("paths.toml:2: this file is about a table"));

  box.write("sub/graphs.g6", "C~\nC?\n");
  box.write("sub/all.toml", "game = 'total-domination on graphs.g6'\n[claims]\nbreaker-wins = true\n");
  const Outcome bad = box.run("pairproof prove sub/all.toml --json -o e");
  CHECK(bad.exit == 2);
  CHECK(column_of(bad.out, "status", "results") == "proved unknown");
  CHECK(box.run("pairproof-check e").exit == 1);
}
