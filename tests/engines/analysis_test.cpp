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
  // The three steps before these have symmetries, which the brute force does not know.
  for (std::size_t index = 3; index < paper.analysis.steps.size(); ++index) {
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

TEST_CASE("Dropping any one of the twelve cases refutes its parent") {
  for (int number = 1; number <= 12; ++number) {
    const std::string name = std::to_string(number);
    const bool has_subcases = number == 4 || number == 8 || number == 10;
    const quarto::Subject fewer = has_subcases ? without({name, name + "a", name + "b"}) : without({name});
    CAPTURE(number);
    CHECK(holds(fewer, "case-corners") == (number % 2 == 0));
    CHECK(holds(fewer, "case-middle") == (number % 2 == 1));
  }
  CHECK_FALSE(holds(without({"4b"}), "case-4"));
}

TEST_CASE("Children count up to the kinds of symmetry that a step lists, and no others") {
  quarto::Subject four = without({"5", "6", "7", "8", "8a", "8b", "9", "10", "10a", "10b", "11", "12"});
  quarto::Subject all = without({});
  for (const bool board : {false, true}) {
    for (const bool flips : {false, true}) {
      for (const bool renamings : {false, true}) {
        CAPTURE(board, flips, renamings);
        for (std::size_t step = 0; step < 2; ++step)
          all.analysis.steps[step].stated_up_to =
              four.analysis.steps[step].stated_up_to = {board, flips, renamings};
        CHECK(holds(all, "cover") == board);
        CHECK(holds(all, "case-corners") == flips);
        CHECK(holds(four, "case-corners") == (flips && renamings));
      }
    }
  }
}

TEST_CASE("A step that is called impossible holds exactly when it is vacuous") {
  for (const std::string control : {"cases-impossible-board", "cases-wrong-reason"}) {
    quarto::Subject subject = quarto_of(load("tests/controls/" + control + ".toml"));
    for (quarto::Step& step : subject.analysis.steps) {
      step.impossible = true;
      step.cited.clear();
    }
    for (const quarto::Step& step : subject.analysis.steps)
      CHECK(holds(subject, step.name) == (control == "cases-impossible-board" && step.name == "case-5"));
  }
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
