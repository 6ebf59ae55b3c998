// Formulas that are not the claim's.
#include "tests/checker/own_formula.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;
using own::Clauses;

namespace {

const std::string foreign = "is not one of the claim's formula";
const std::string admitted = "the proof ends without the empty clause";

// Offers the clauses as evidence for a claim, with an empty proof: they are tested before it is.
Outcome offer(const std::string& lines, const std::string& name, const Clauses& clauses) {
  const Sandbox box;
  const bool has_choice = lines.starts_with("game quarto 4x4") && name != "safe-by-induction";
  box.write("statement.txt", own::statement_file((has_choice ? "engine sat " + name + "\n" : "") + lines));
  box.write(name + ".cnf", own::for_solver(clauses).dimacs());
  box.write(name + ".drat", "");
  return check({box.path(""), "--claim", name});
}

std::string quarto_claims(const own::Mirror& mirror) {
  return mirror.text() +
         "claim never-loses true\nclaim never-draws true\nclaim safe-by-induction true\n"
         "analysis never-draws\nignore d\nstep cover\nby rows\n";
}

std::string with_case(const own::Mirror& mirror) {
  return edit(quarto_claims(mirror), "by rows\n",
              "by row-1\nstep case-1\nwithin cover\nboard abc . . abc . . . . . . . . x . . x\nby column-1\n");
}

}  // namespace

TEST_CASE("A formula with a clause that is not the claim's is refused", "[checks]") {
  const std::string name =
      GENERATE("never-loses", "never-draws", "safe-by-induction", "cover", "case-1", "has-pairing");
  INFO(name);
  const bool is_quarto = name != "has-pairing";
  const std::string torus = "game tictactoe 4x4 k=4 torus\nclaim has-pairing false\n";
  const std::string lines = is_quarto ? with_case(own::paper(4)) : edit(torus, " torus", "");
  own::Mirror other = own::paper(4);
  other.theta = own::crossing(other.theta, 8, 14);
  const Clauses honest = own::clauses_of(lines, name);
  expect_refusal(offer(lines, name, honest), 1, admitted);

  SECTION("some of the clauses, in another order, pass") {
    Clauses some(honest.rbegin(), honest.rbegin() + 20);
    for (std::vector<int>& clause : some) std::reverse(clause.begin(), clause.end());
    expect_refusal(offer(lines, name, some), 1, admitted);
  }
  SECTION("the empty clause") { expect_refusal(offer(lines, name, {{}}), 1, name + ".cnf:2: "); }
  SECTION("another claim's") {
    const Clauses clauses =
        own::clauses_of(with_case(own::paper(4)), name == "never-loses" ? "never-draws" : "never-loses");
    expect_refusal(offer(lines, name, clauses), 1, foreign);
  }
  SECTION("another strategy's, or another game's") {
    expect_refusal(offer(lines, name, own::clauses_of(is_quarto ? with_case(other) : torus, name)), 1, foreign);
  }
  SECTION("a clause with a literal dropped") {
    Clauses clauses = honest;
    std::ranges::max_element(clauses, {}, [](const auto& clause) { return clause.size(); })->pop_back();
    expect_refusal(offer(lines, name, clauses), 1, foreign);
  }
  SECTION("an added unit, which on 64 cells would break a symmetry") {
    Clauses clauses = honest;
    clauses.push_back({-1});
    expect_refusal(offer(lines, name, clauses), 1, foreign);
  }
}

TEST_CASE("A cover's formula may use only the symmetries that the cover names", "[checks]") {
  const std::string all = with_case(own::paper(4));
  const std::string some =
      edit(all, "by row-1\n", "by row-1\nup-to " + std::string(GENERATE("board", "flips renamings")) + "\n");
  expect_refusal(offer(some, "cover", own::clauses_of(all, "cover")), 1, foreign);
  expect_refusal(offer(all, "cover", own::clauses_of(some, "cover")), 1, admitted);
}

TEST_CASE("A formula may break only the symmetries that the strategy has", "[checks]") {
  const auto draws = [](const own::Mirror& mirror) { return mirror.text() + "claim never-draws true\n"; };
  const own::Mirror paper = own::paper(8);
  Clauses of_traits;  // units on the first cell's traits, variables 1 to 6
  Clauses of_board;
  for (const std::vector<int>& clause : own::clauses_of(draws(paper), "never-draws")) {
    if (clause.size() != 1 || clause[0] > 0) continue;
    if (clause[0] >= -6) of_traits.push_back(clause);
    if (clause[0] < -6) of_board.push_back(clause);
  }
  REQUIRE(of_traits.size() == 6);
  REQUIRE(of_board.size() == 30);  // the pairs on the diagonals are alike, and so are all others

  own::Mirror other = paper;
  SECTION("a symmetry of the board that f lacks") {
    other.f = own::crossing(paper.f, 1, 10);
    expect_refusal(offer(draws(other), "never-draws", of_board), 1, foreign);
    expect_refusal(offer(draws(other), "never-draws", of_traits), 1, admitted);
  }
  SECTION("a flip that theta lacks") {
    other.theta = own::crossing(paper.theta, 0, 6);
    expect_refusal(offer(draws(other), "never-draws", of_traits), 1, foreign);
  }
  SECTION("a swap that theta lacks") {
    other.theta = own::flipping(64, 63);
    Clauses of_columns = own::clauses_of(draws(other), "never-draws");
    const auto compares_first_two = [](const std::vector<int>& clause) {
      return clause.size() == 3 && std::ranges::count(clause, -1) == 1 && std::ranges::count(clause, 2) == 1 &&
             std::ranges::min(clause) < -5000;
    };
    std::erase_if(of_columns, std::not_fn(compares_first_two));
    REQUIRE(of_columns.size() == 1);
    expect_refusal(offer(draws(paper), "never-draws", of_columns), 1, foreign);
  }
  SECTION("the opposite choice, which is sound alone") {
    expect_refusal(offer(draws(paper), "never-draws", {{1}}), 1, foreign);
  }
  SECTION("in another claim") {
    expect_refusal(offer(paper.text() + "claim never-loses true\n", "never-loses", of_traits), 1, foreign);
  }
}

TEST_CASE("The formula of a vacuous step proves nothing", "[checks]") {
  const std::string lines = edit(with_case(own::paper(4)), "abc . . abc", "abc . . a'bc");
  expect_refusal(offer(lines, "case-1", {}), 1, "the step is vacuous, so no formula proves it");
}

TEST_CASE("The checker builds no formula of pairings beyond its limit", "[checks]") {
  std::string lines = "game sets\ncells" + repeated(200, " c") + "\n";
  for (std::size_t i = 0; i < 600; ++i) {
    lines += "line";
    for (std::size_t cell = 0; cell < 200; ++cell) {
      if (cell != i % 100 && cell != 100 + i / 100) lines += own::join(" c", cell);
    }
    lines += "\n";
  }
  expect_refusal(offer(lines + "claim has-pairing false\n", "has-pairing", {}), 3, "limit of 10000000 pairs");
}
