// The formulas mean the game.
#include "encoder/quarto/formulas/induction.hpp"
#include "encoder/quarto/formulas/play_formula.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;
using quarto::PlayFormula;

namespace {

const std::vector<std::string> variants{"quarto",         "quarto",       "quarto",
                                        "quarto squares", "quarto torus", "quarto no-diagonals"};

std::optional<quarto::Play> solve(const PlayFormula& formula) {
  const std::optional<sat::Model> model = sat::Solver(formula.formula(), {}).solve();
  return model ? std::optional(formula.decode(*model)) : std::nullopt;
}

// An opening for every pair. Most are careful, so that the plays last and end in all three ways.
quarto::Play random_openings(Random& random, const quarto::Arena& arena) {
  quarto::Play openings;
  quarto::Position position;
  while (position.filled != arena.game.all()) {
    const quarto::Moves moves(arena.game, position);
    for (int tries = 0;; ++tries) {
      const quarto::Move move{Cell(below(random, 16)), quarto::Piece(below(random, 16))};
      if (!position.allows(move)) continue;
      if (!contains(moves.quiet[move.cell], move.piece) && tries < 300 && below(random, 20) > 0) continue;
      position.put(openings.emplace_back(move));
      position.put(arena.strategy.reply(move));
      break;
    }
  }
  return openings;
}

}  // namespace

TEST_CASE("SAT and the search agree, and every model is a legal play", "[property]") {
  Random random(5);
  std::map<std::string, int> verdicts;
  for (std::size_t round = 0; round < 140; ++round) {
    const quarto::Game rules = quarto_game(variants[round % variants.size()]).game;
    const quarto::Arena arena(rules, random_strategy(random, rules));
    CAPTURE(round);
    const std::optional<quarto::Play> loss = solve(PlayFormula::of_losses(arena));
    REQUIRE(loss.has_value() == quarto::search(arena, is_loss, {}).play.has_value());
    if (loss) REQUIRE(naive::judge(rules, arena.strategy, *loss) == "first");
    const std::optional<quarto::Play> draw = solve(PlayFormula::of_draws(arena));
    REQUIRE(draw.has_value() == quarto::search(arena, is_draw, {}).play.has_value());
    if (draw) REQUIRE(naive::judge(rules, arena.strategy, *draw) == "draw");
    ++verdicts[loss ? "loses" : "safe"];
    ++verdicts[draw ? "can draw" : "cannot draw"];
  }
  for (const char* verdict : {"loses", "safe", "can draw", "cannot draw"}) CHECK(verdicts[verdict] >= 15);
}

TEST_CASE("A play, fixed by units, satisfies a formula exactly when it breaks the claim", "[property]") {
  Random random(7);
  std::map<std::string, int> endings;
  for (std::size_t round = 0; round < 40; ++round) {
    const quarto::Game rules = quarto_game(variants[round % variants.size()]).game;
    const quarto::Arena arena(rules, random_strategy(random, rules));
    const PlayFormula losses = PlayFormula::of_losses(arena);
    const PlayFormula draws = PlayFormula::of_draws(arena);
    sat::Solver loss_solver(losses.formula(), {});
    sat::Solver draw_solver(draws.formula(), {});
    for (int plays = 0; plays < 100; ++plays) {
      const quarto::Play openings = random_openings(random, arena);
      const std::string ending =
          naive::judge(rules, arena.strategy, quarto::play_out(rules, arena.strategy, openings));
      ++endings[ending];
      REQUIRE(loss_solver.solve(losses.fix(openings)).has_value() == (ending == "first"));
      REQUIRE(draw_solver.solve(draws.fix(openings)).has_value() == (ending == "draw"));
    }
  }
  CHECK(endings["illegal"] == 0);
  for (const char* ending : {"first", "second", "draw"}) CHECK(endings[ending] >= 50);
}

TEST_CASE("Breaking symmetries keeps a formula satisfiable exactly if it was", "[property]") {
  Random random(8);
  std::array<int, 2> verdicts{};
  for (std::size_t round = 0; round < 200; ++round) {
    const quarto::Game rules = quarto_game(variants[round % variants.size()]).game;
    const quarto::Arena arena(rules, random_strategy(random, rules));
    PlayFormula formula = PlayFormula::of_draws(arena);
    formula.break_symmetries();
    const std::optional<quarto::Play> draw = solve(formula);
    REQUIRE(draw.has_value() == quarto::search(arena, is_draw, {}).play.has_value());
    ++verdicts.at(draw ? 1 : 0);
  }
  CHECK(std::min(verdicts[0], verdicts[1]) >= 30);
}

TEST_CASE("Breaking symmetries keeps an image of every drawn play", "[property]") {
  Random random(9);
  int draws = 0;
  while (draws < 25) {
    const quarto::Game rules = quarto_game("quarto").game;
    const quarto::Arena arena(rules, random_strategy(random, rules));
    const quarto::Play openings = random_openings(random, arena);
    if (naive::judge(rules, arena.strategy, quarto::play_out(rules, arena.strategy, openings)) != "draw")
      continue;
    ++draws;
    PlayFormula formula = PlayFormula::of_draws(arena);
    formula.break_symmetries();
    sat::Solver solver(formula.formula(), {});
    bool kept = false;
    for (const Permutation& cells : arena.symmetries.cells) {
      for (const Permutation& pieces : arena.symmetries.pieces) {
        quarto::Play moved = openings;
        for (quarto::Move& move : moved) move = {Cell(cells[move.cell]), quarto::Piece(pieces[move.piece])};
        kept = kept || solver.solve(formula.fix(moved));
      }
    }
    REQUIRE(kept);
  }
}

TEST_CASE("The induction fails for every strategy that loses, at a position that replays", "[property]") {
  Random random(10);
  int failures = 0;
  for (std::size_t round = 0; round < 60; ++round) {
    quarto::Subject subject = quarto_game(variants[round % variants.size()]);
    subject.strategy = random_strategy(random, subject.game);
    const SharedClaim claim = safe_by_induction(shared(subject));
    const Finding finding = finding_of(claim);
    if (finding.verdict == Verdict::holds) {
      CHECK_FALSE(quarto::search({subject.game, subject.strategy}, is_loss, {}).play);
    } else {
      ++failures;
      CHECK(naive::breaks_induction(
          subject, play_of(subject.game, finding.shown.details.at("position")),
          subject.game.board().find(finding.shown.details.at("take-back").get<std::string>()).value()));
      CHECK(check_text(certificate(subject, claim, finding)).exit == 0);
    }
  }
  CHECK(failures > 10);
  CHECK(failures < 50);
}

TEST_CASE("Against the main strategy the first player never threatens in a row") {
  const quarto::Subject main = quarto_of(load("proofs/quarto-main.toml"));
  const std::vector<bool> threatened = quarto::InductionFormula(main.game, main.strategy).threatened_lines({});
  for (std::size_t line = 0; line < 10; ++line)
    CHECK(threatened[line] == (main.game.board().lines[line].kind != "row"));
}

TEST_CASE("On large boards the formulas have satisfiable twins", "[property]") {
  for (const std::string file : {"quarto-8x8", "quarto-cube"}) {
    quarto::Subject subject = quarto_of(load("proofs/large/" + file + ".toml"));
    Permutation swap = identity(64);
    std::swap(swap[1], swap[63]);
    subject.strategy.theta = conjugate(subject.strategy.theta, swap);
    const SharedClaim claim = never_loses(shared(subject));
    const Finding loss = finding_of(claim);
    CHECK(naive::judge(subject.game, subject.strategy, play_of(subject.game, loss.shown.details.at("play"))) ==
          "first");
    CHECK(check_text(certificate(subject, claim, loss)).exit == 0);
  }
  // Without its diagonals the cube can be drawn, symmetry breaking and all.
  const Statement twin = parse(edit(contents(source_path("proofs/large/quarto-cube.toml")), "\"quarto 4x4x4",
                                    "\"quarto 4x4x4 no-diagonals"));
  CHECK_THAT(check_text(certificate(twin, "never-draws")).out, has("REFUTED never-draws"));
}
