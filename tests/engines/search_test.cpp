// The search, against published figures and brute force.
#include "encoder/quarto/search/search.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

using namespace testing;
using Counts = std::vector<std::size_t>;

namespace {

quarto::Tree tree_of(const quarto::Subject& subject, bool with_symmetry) {
  quarto::Arena arena(subject.game, subject.strategy);
  if (!with_symmetry) arena.symmetries = {{identity(16)}, {identity(16)}};
  return quarto::whole_tree(arena, {});
}

}  // namespace

TEST_CASE("The theorem's tree has 1,390 positions of 844,673") {
  const quarto::Subject main = quarto_of(load("proofs/quarto-main.toml"));
  CHECK(tree_of(main, false).layers == Counts{1, 128, 5504, 76800, 362112, 283392, 116736, 0});
  const quarto::Tree tree = tree_of(main, true);
  CHECK(tree.layers == Counts{1, 2, 34, 159, 649, 370, 175, 0});
  CHECK(tree.latest_win == 14);
  const quarto::Arena arena(main.game, main.strategy);
  CHECK(quarto::win_rates(arena, {}).uniform.text() == "1/1");
  CHECK(Counts{arena.symmetries.cells.size(), arena.symmetries.pieces.size()} == Counts{16, 96});
}

TEST_CASE("The appendix has its known tree and rates") {
  const quarto::Subject appendix = quarto_of(load("proofs/quarto-appendix.toml"));
  CHECK(tree_of(appendix, false).layers == Counts{1, 128, 6272, 108288, 586560, 224256, 149760, 4608});
  const quarto::Tree tree = tree_of(appendix, true);
  CHECK(tree.layers == Counts{1, 2, 19, 72, 285, 77, 53, 3});
  const quarto::Rates rates = quarto::win_rates({appendix.game, appendix.strategy}, {});
  CHECK(rates.uniform.text() == "564469/564480");
  CHECK(std::abs(rates.careful - 0.994081476) < 1e-9);
}

TEST_CASE("Boards have their lines and symmetries, and the checker builds the same lines") {
  const std::vector<std::tuple<std::string, std::size_t, std::size_t>> boards{
      {"quarto", 10, 32},        {"quarto squares", 19, 8},
      {"quarto torus", 16, 128}, {"quarto no-diagonals", 8, 1152},
      {"quarto 2x2", 6, 24},     {"quarto 4x4x4", 76, 192},
      {"quarto 8x8", 18, 1536}};
  for (const auto& [name, lines, symmetries] : boards) {
    INFO(name);
    CHECK(quarto_game(name).game.board().lines.size() == lines);
    CHECK(quarto::symmetries_of(quarto_game(name).game).cells.size() == symmetries);
  }
  const std::map<std::string, std::size_t> lines{{"3,3,3", 8},
                                                 {"4,7,4", 31},
                                                 {"5,5,4", 28},
                                                 {"6,6,5", 32},
                                                 {"9,6,6", 41},
                                                 {"7^3", 193},
                                                 {"8^3", 244},
                                                 {"3^4", 272},
                                                 {"1,5,3", 3},
                                                 {"tictactoe 4x4 torus", 16},
                                                 {"tictactoe 2x5 k=3 torus", 20}};
  for (const auto& [name, count] : lines) {
    const Statement statement = parse("game = '" + name + "'\nclaims.has-pairing = true");
    CHECK(positional_of(statement).game.board.lines.size() == count);
    CHECK_THAT(check_text(certificate(statement, "has-pairing")).out,
               has(fmt::format(" {} winning lines", count)));
  }
}

TEST_CASE("A disguise keeps the verdict and the win rate, and every play replays", "[property]") {
  Random random(4);
  for (const std::string name : {"quarto", "quarto squares", "quarto torus", "quarto no-diagonals",
                                 "quarto squares torus", "quarto 2x2"}) {
    const quarto::Game rules = quarto_game(name).game;
    const quarto::Symmetries all = quarto::symmetries_of(rules);
    for (int round = 0; round < 12; ++round) {
      const quarto::Arena plain(rules, random_strategy(random, rules), all);
      const quarto::Arena disguised(
          rules,
          {conjugate(plain.strategy.f, all.cells[below(random, all.cells.size())]),
           conjugate(plain.strategy.theta, all.pieces[below(random, all.pieces.size())])},
          all);
      CAPTURE(name, round);
      const quarto::SearchResult one = quarto::search(plain, is_loss, {});
      const quarto::SearchResult other = quarto::search(disguised, is_loss, {});
      REQUIRE(one.play.value_or(quarto::Play()).size() == other.play.value_or(quarto::Play()).size());
      if (other.play) CHECK(naive::judge(rules, disguised.strategy, *other.play) == "first");
      CHECK(one.tree.can_draw == other.tree.can_draw);
      if (!one.play || round == 0)  // the rate of a losing strategy takes seconds
        CHECK(quarto::win_rates(plain, {}).uniform.text() == quarto::win_rates(disguised, {}).uniform.text());
    }
  }
}

TEST_CASE("The search, the win rate and brute force agree on a strategy that loses") {
  const quarto::Subject subject = quarto_of(load("tests/controls/appendix-squares.toml"));
  const quarto::Tree tree = tree_of(subject, true);
  const naive::Endings expected = naive::endings(subject);
  CHECK(std::tie(tree.can_lose, tree.can_draw, tree.latest_win) ==
        std::tie(expected.can_lose, expected.can_draw, expected.latest_win));
  const quarto::Fraction rate = quarto::win_rates({subject.game, subject.strategy}, {}).uniform;
  CHECK(std::abs(static_cast<double>(rate.numerator) / static_cast<double>(rate.denominator) -
                 expected.win_rate) < 1e-12);
}

TEST_CASE("A refutation is a shortest play") {
  const auto length = [](const std::string& control, const std::string& claim) {
    return finding_of(load("tests/controls/" + control + ".toml").find(claim)).shown.details.at("play").size();
  };
  CHECK(length("appendix-squares", "never-loses") == 7);
  CHECK(length("theorem-too-early", "wins-by-move") == 14);
  const Statement hasty = parse(edit(contents(source_path("proofs/quarto-main.toml")), "= 14", "= 5"));
  CHECK(finding_of(hasty.find("wins-by-move")).shown.details.at("play").size() == 6);
}
