// Case analyses. `decide` runs both SAT and the search on a step, and throws if they disagree.
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;

namespace {

// Whether the step holds, by both engines and the checker.
bool holds(const quarto::Subject& subject, const std::string& name) {
  const std::vector<quarto::Step>& steps = subject.analysis.steps;
  const auto index =
      static_cast<std::size_t>(std::ranges::find(steps, name, &quarto::Step::name) - steps.begin());
  const SharedClaim step = step_claim(shared(subject), index);
  const std::string text = certificate(subject, step, finding_of(step));
  const Outcome outcome = check_text(text);
  INFO(text.substr(0, text.find("\nat ")) << "\n" << outcome.err);
  REQUIRE(outcome.exit == 0);
  return text.find("verdict holds") != std::string::npos;
}

quarto::Subject without(const std::set<std::string>& cases) {
  const std::string marker = "[[analysis.case]]";
  std::string text = contents(source_path("proofs/quarto-cases.toml")) + marker;
  for (const std::string& name : cases) {
    const std::size_t start = text.find(fmt::format("{}\nname = \"{}\"", marker, name));
    text.erase(start, text.find(marker, start + 1) - start);
  }
  return quarto_of(parse(text.substr(0, text.size() - marker.size())));
}

std::vector<std::size_t> random_lines(Random& random, std::size_t lines) {
  std::vector<std::size_t> cited;
  for (std::size_t line = 0; line < lines; ++line) {
    if (below(random, 2) == 0) cited.push_back(line);
  }
  return cited;
}

}  // namespace

TEST_CASE("Every case, with other lines or another piece, gets one judgement from all engines", "[property]") {
  const quarto::Subject paper = quarto_of(load("proofs/quarto-cases.toml"));
  Random random(11);
  std::array<int, 2> verdicts{};
  for (std::size_t index = 1; index < paper.analysis.steps.size(); ++index) {
    for (int round = 0; round < 6; ++round) {
      quarto::Subject mutant = paper;
      quarto::Step& step = mutant.analysis.steps[index];
      if (round < 3) {
        step.cited = random_lines(random, 10);
      } else {  // with its partner, or else the board is impossible
        const Cell cell(below(random, 8));
        step.board.pieces[cell] = static_cast<std::uint8_t>(2 * below(random, 8));
        if (round < 5) step.board.pieces[paper.strategy.partner(cell)] = step.board.pieces[cell];
      }
      const bool verdict = holds(mutant, step.name);
      ++verdicts.at(verdict ? 1 : 0);
      if (round % 3 == 0) CHECK(verdict == naive::step_holds(mutant, index));
    }
  }
  CHECK(std::min(verdicts[0], verdicts[1]) >= 15);
}

TEST_CASE("The cover needs one case of each family") {
  CHECK_FALSE(holds(without({"1", "5", "11"}), "cover"));
  CHECK_FALSE(holds(without({"2", "6", "12"}), "cover"));
  CHECK_FALSE(holds(without({"3", "7", "9"}), "cover"));
  CHECK_FALSE(holds(without({"4", "4a", "4b", "8", "8a", "8b", "10", "10a", "10b"}), "cover"));
  CHECK(holds(without({"1"}), "cover"));
  CHECK(holds(without({"5", "6", "7", "8", "8a", "8b", "9", "10", "10a", "10b", "11", "12"}), "cover"));
  CHECK_FALSE(holds(without({"4b"}), "case-4"));
}

TEST_CASE("Random analyses of other strategies get one judgement from all engines", "[property]") {
  Random random(12);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 150; ++round) {
    quarto::Subject subject = quarto_game(round % 4 == 0 ? "quarto torus" : "quarto");
    subject.strategy = random_strategy(random, subject.game);
    subject.analysis.ignored = below(random, 2) == 0 ? 0 : below(random, 15);
    subject.analysis.steps.push_back({"cover"});
    // Three cases, each within the one before and with more of one mirrored board.
    quarto::Pattern board;
    const Cells cells = subject.strategy.first_cells();
    if (below(random, 2) == 0) board.last = bit(cells[7]) | bit(subject.strategy.f[cells[7]]);
    quarto::Position position;
    for (std::size_t pair = 0; pair < 7;) {
      const quarto::Move move{cells[pair], quarto::Piece(below(random, 16))};
      if (!position.allows(move)) continue;
      for (const quarto::Move either : {move, subject.strategy.reply(move)}) {
        position.put(either);
        board.shown |= bit(either.cell);
        board.pieces[either.cell] = static_cast<std::uint8_t>(either.piece & ~subject.analysis.ignored);
      }
      ++pair;
      if (pair > 4)
        subject.analysis.steps.push_back({fmt::format("case-{}", pair), pair - 5, board,
                                          random_lines(random, subject.game.board().lines.size())});
    }
    const std::size_t step = 1 + below(random, 3);
    const bool verdict = holds(subject, subject.analysis.steps[step].name);
    ++verdicts.at(verdict ? 1 : 0);
    if (count(subject.analysis.ignored) < 2) CHECK(verdict == naive::step_holds(subject, step));
    Statement statement{shared(subject)};
    for (std::size_t index = 0; index < 4; ++index)
      statement.claims.push_back(step_claim(shared(subject), index));
    CHECK(statement_text(read_back(statement_text(statement))) == statement_text(statement));
  }
  CHECK(std::min(verdicts[0], verdicts[1]) >= 20);
}

TEST_CASE("Each way for a board to be impossible is named") {
  const std::string paper = contents(source_path("proofs/quarto-cases.toml"));
  const auto reason = [&](const std::string& from, const std::string& to) {
    const Statement statement = parse(edit(paper, from, to));
    CHECK_FALSE(holds(quarto_of(statement), "case-1"));
    return finding_of(statement.find("case-1")).remark;
  };
  CHECK_THAT(reason("x      .      .      x", "x x . ."), has("r4c1 and r4c2, are not a pair of f"));
  CHECK_THAT(reason("abc'   a'b'c  a'b'c  abc'", "abc' a'b'c a'b'c ab'c"),
             has("r2c1 and r2c4 are a pair of f, but"));
  CHECK_THAT(reason("abc'   a'b'c  a'b'c  abc'", "abc . . ."), has("needed elsewhere"));
}
