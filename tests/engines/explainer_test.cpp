// The search for a case analysis, beside the engines that judge a step.
#include "encoder/quarto/solver/explainer.hpp"

#include "encoder/quarto/solver/citing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

quarto::Subject mirrored(const std::string& game, const std::string& cells, const std::string& pieces) {
  return quarto_of(
      parse(fmt::format("game = '{}'\nstrategy.cells = '{}'\nstrategy.pieces = '{}'\n", game, cells, pieces)));
}

const std::string rows_reversed = "1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4";

// Its steps, and the most lines that one cites.
using AnalysisSize = std::pair<std::size_t, std::size_t>;

// The checker has to accept each step as holding.
AnalysisSize explained(quarto::Subject& subject, std::optional<std::size_t> lines) {
  subject.analysis = find_analysis(subject.game, subject.strategy, {subject.analysis, lines}).value().analysis;
  AnalysisSize size{subject.analysis.steps.size(), 0};
  for (std::size_t index = 0; index < size.first; ++index) {
    const SharedClaim step = step_claim(shared(subject), index);
    const std::string text = certificate(subject, step, finding_of(step));
    CHECK_THAT(text, has("verdict holds"));
    CHECK(check_text(text).exit == 0);
    size.second = std::max(size.second, subject.analysis.steps[index].cited.size());
  }
  return size;
}

// So many pairs of one random full board, and perhaps the pair that is filled last.
quarto::Pattern random_part(const quarto::Subject& subject, const Permutation& order, const Permutation& pieces,
                            std::size_t pairs, bool names_last) {
  const Cells cells = subject.strategy.first_cells();
  quarto::Pattern board;
  Mask used = 0;
  for (const std::size_t piece : pieces) {
    if (contains(used, piece) || count(used) == 2 * pairs) continue;
    const quarto::Move opening{cells[order[count(used) / 2]], quarto::Piece(piece)};
    for (const quarto::Move move : {opening, subject.strategy.reply(opening)}) {
      used |= bit(move.piece);
      board.shown |= bit(move.cell);
      board.pieces[move.cell] = static_cast<std::uint8_t>(move.piece & ~subject.analysis.ignored);
    }
  }
  if (names_last) board.last = bit(cells[order.back()]) | bit(subject.strategy.partner(cells[order.back()]));
  return board;
}

}  // namespace

TEST_CASE("The explainer's tables judge a step as the search of all plays does", "[property][explain]") {
  Random random(51);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 100; ++round) {
    quarto::Subject subject = quarto_game(round % 2 == 0 ? "quarto" : "quarto torus squares");
    subject.strategy = random_strategy(random, subject.game);
    quarto::Analysis& analysis = subject.analysis;
    analysis.ignored = below(random, 2) == 0 ? 0 : below(random, 15);
    const Permutation order = random_order(random, 8);
    const Permutation pieces = random_order(random, 16);
    const std::size_t pairs = 5 + below(random, 2);
    analysis.steps = {{"cover"},
                      {"case-1", 0, random_part(subject, order, pieces, pairs, below(random, 2) == 0)},
                      {"case-2", 1, random_part(subject, order, pieces, pairs + 1, below(random, 2) == 0)}};
    analysis.steps[1].stated_up_to = quarto::UpTo{true, true, true};
    quarto::LineSet cited = 0;
    for (std::size_t line = 0; line < subject.game.lines().size(); ++line) {
      if (below(random, subject.game.lines().size()) >= 5) continue;
      analysis.steps[1].cited.push_back(line);
      cited |= quarto::LineSet{1} << line;
    }

    quarto::Effort effort({});
    quarto::Outcomes outcomes(subject.game.weakened(identity(subject.game.lines().size()), analysis.ignored),
                              subject.strategy, quarto::Arena(subject.game, subject.strategy).symmetries,
                              effort);
    quarto::Citer citer(outcomes, outcomes.sketch_of(analysis.steps[1].board).value(),
                        {outcomes.sketch_of(analysis.steps[2].board).value()});
    const bool holds = !quarto::search({subject.game, subject.strategy, analysis, 1}, is_draw, {}).play;
    CAPTURE(round);
    CHECK(citer.suffices(cited) == holds);
    ++verdicts.at(holds ? 1 : 0);
  }
  CHECK(std::min(verdicts[0], verdicts[1]) >= 20);
}

TEST_CASE("Analyses are found for other boards and strategies", "[explain]") {
  const std::string half_turn = "1 2 3 4/5 6 7 8/8 7 6 5/4 3 2 1";
  for (quarto::Subject subject :
       {mirrored("quarto 2x2", "1 1/2 2", "complement"), mirrored("quarto squares", rows_reversed, "flip a"),
        mirrored("quarto squares", half_turn, "complement"),
        mirrored("quarto torus", "1 2 1 2/3 4 3 5/6 7 6 7/8 5 8 4", "complement")}) {
    const auto [steps, lines] = explained(subject, std::nullopt);
    CHECK(steps <= quarto::short_analysis_steps);
    CHECK(lines <= 4);
  }
}

TEST_CASE("More lines never cost steps, and an analysis that holds is never made worse", "[explain]") {
  const quarto::Subject bare = mirrored("quarto squares", rows_reversed, "flip d");
  quarto::Subject subject = bare;
  const AnalysisSize narrow = explained(subject, 1);
  CHECK(narrow == AnalysisSize{2, 1});
  CHECK(explained(subject, 1) == narrow);
  CHECK(explained(subject, std::nullopt) == narrow);
  // Without the given analysis, a run without a limit would prefer the narrow one.
  const AnalysisSize wide = explained(subject, 100);
  CHECK(wide.first == 1);
  CHECK(wide.second < 8);
  CHECK(explained(subject, std::nullopt) == wide);
}

TEST_CASE("An analysis that cites every line is no answer", "[explain]") {
  quarto::Subject subject = mirrored("quarto squares", rows_reversed, "flip d");
  subject.analysis.steps = {{"cover", std::nullopt, {}, identity(subject.game.lines().size())}};
  CHECK(explained(subject, std::nullopt) == AnalysisSize{2, 1});
}

TEST_CASE("A faulty analysis is mended", "[explain]") {
  for (const std::string control : {"cases-impossible-board", "cases-missing-family", "short-no-diagonals"}) {
    CAPTURE(control);
    quarto::Subject subject = quarto_of(load("tests/controls/" + control + ".toml"));
    CHECK(explained(subject, 4) == AnalysisSize{2, 4});
  }
}

TEST_CASE("A limit on second proofs leaves a step its tree, and does not bind a first proof", "[explain]") {
  const SharedClaim cover = step_claim(shared(quarto_of(load("proofs/quarto-short.toml"))), 0);
  const ScratchFolder scratch;
  Context context{scratch.path()};
  context.second_proof_conflicts = 1;
  Finding finding = decide(*cover, context);
  corroborate(*cover, finding, context);
  CHECK(finding.verdict == Verdict::holds);
  CHECK(finding.effort.settled_by == Engines::tree);
  CHECK(finding.remark == "no formula, since the solver reached its limit");
  CHECK(fs::is_empty(scratch.path()));
  context.engines = Engines::sat;
  CHECK(decide(*cover, context).verdict == Verdict::holds);
}
