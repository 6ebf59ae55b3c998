// By default a command says what a reader needs, and what it holds back. With -v it says all.
#include "tests/support/reports.hpp"

using namespace testing;

namespace {

std::size_t widest_line_of(const std::string& text) {
  std::size_t widest = 0;
  for (const std::string& line : lines_of(text)) widest = std::max(widest, line.size());
  return widest;
}

}  // namespace

TEST_CASE("find prints its diagrams once, and still says what was decided") {
  const Sandbox box;
  CHECK_THAT(box.ok("pairproof find --game 4,4,4 | tee out.txt"),
             has("Game: tictactoe 4x4 k=4") && has("X moves first") && has("Claim breaker-wins = true") &&
                 has("diagrams, which -v prints") && has("c1  c2  c3  c4") && !has("Diagram 1:"));
  box.ok("pairproof audit --game 4,4,4 --diagrams out.txt --expect blocks-every-line");
  CHECK_THAT(box.ok("pairproof find --game 4,4,4 -v"), has("Diagram 1:") && !has("-v prints"));
}

TEST_CASE("Long lists of lines and edges are cut and counted, and the rules after them stay") {
  const Sandbox box;
  box.ok("for i in $(seq 100); do echo $i $((i + 1)); done | tee g.edges > g.txt");
  box.write("g.toml", "game = 'g.txt'\nfirst = 'breaker'\nclaims.breaker-wins = false\n");
  for (const std::string command : {"prove g.toml", "find --game g.txt --first breaker"}) {
    const std::string brief = box.ok("pairproof " + command);
    CHECK_THAT(brief,
               has("line: 1 2\n") && has("... and 92 more lines; -v prints all.") && has("O moves first"));
    CHECK(lines_of(brief).size() < 40);
    CHECK_THAT(box.ok("pairproof " + command + " -v"), has("line: 100 101\n") && !has("-v prints"));
  }
  const std::string graph = box.ok("pairproof find --game 'domination on g.edges'");
  CHECK_THAT(one_line(graph), has("(100 edges; -v prints all)") && has("a vertex with all its neighbours"));
  CHECK(widest_line_of(graph.substr(0, graph.find("\n\n"))) <= 100);
}

TEST_CASE("An audit of Hex is a screenful, with the pairing once") {
  const Sandbox box;
  box.ok("for r in $(seq 24); do echo a$r b$r a$r b$r; done > d.txt");
  const std::string failed = box.ok("pairproof audit --game 'hex 24x4' --diagrams d.txt");
  CHECK_THAT(failed, has("Hex on 24 rows and 4 columns") && has("in 24 rows, which -v prints") && has("r24 "));
  CHECK(lines_of(failed).size() < 24 + 25);
}

TEST_CASE("Of the many parts of a split, a few stand for the rest") {
  const Sandbox box;
  box.write("s.toml", "game = '4,5,4'\nclaims.breaker-wins = true\nsplit = 3\n");
  const std::string brief = box.ok("pairproof prove s.toml");
  CHECK_THAT(brief, has("more subgames; -v prints all") && has("none of them refuted") &&
                        has("proved   breaker-wins"));
  CHECK(lines_of(brief).size() < 50);
}
