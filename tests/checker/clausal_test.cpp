// DIMACS, DRAT and LRAT: the faults that other proof checkers have had, and a comparison with brute force.
#include "tests/checker/clausal_support.hpp"

using namespace testing;
using namespace std::string_literals;

namespace {

const std::string square = "p cnf 2 4\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 0\n";
const std::string satisfiable_twin = "p cnf 2 3\n1 2 0\n-1 2 0\n1 -2 0\n";
const std::string drat = "2 0\n0\n";
const std::string lrat = "5 2 0 1 2 0\n6 0 5 3 4 0\n";

naive::Clause random_clause(Random& random, int variables, std::size_t size) {
  naive::Clause clause(size);
  for (int& literal : clause)
    literal = (1 + static_cast<int>(below(random, static_cast<std::size_t>(variables)))) *
              (below(random, 2) == 0 ? 1 : -1);
  return clause;
}

// An unsatisfiable formula that its last clause makes so, and that has no unit clause.
std::vector<naive::Clause> barely_unsatisfiable(Random& random, int variables) {
  std::vector<naive::Clause> clauses;
  while (naive::is_satisfiable(clauses, variables))
    clauses.push_back(random_clause(random, variables, 2 + below(random, 3)));
  return clauses;
}

void mutate(Random& random, std::vector<naive::Lemma>& lemmas, int variables) {
  naive::Lemma& lemma = lemmas[below(random, lemmas.size())];
  const auto place = [&] { return lemmas.begin() + static_cast<long>(below(random, lemmas.size())); };
  switch (below(random, 6)) {
    case 0: lemmas.insert(place(), {random_clause(random, variables + 2, 1 + below(random, 3)), {}}); break;
    case 1: lemma.clause = random_clause(random, variables, below(random, 3)); break;
    case 2: lemma.clause.resize(lemma.clause.size() / 2); break;
    case 3: lemma.hints = random_clause(random, 20, below(random, 5)); break;
    case 4: std::swap(lemma, *place()); break;
    default: lemma = *place();
  }
}

}  // namespace

TEST_CASE("Refutations are accepted in every form", "[checks]") {
  CHECK(check_proof(square, drat).exit == 0);
  CHECK(check_proof(square, lrat, true).exit == 0);
  CHECK(check_proof(square, "a" + binary({2}) + "d" + binary({1, 2}) + "a" + binary({})).exit == 0);
  CHECK(check_proof(
            square,
            "a" + binary({5, 2}) + binary({1, 2}) + "d" + binary({1}) + "a" + binary({6}) + binary({5, 3, 4}),
            true)
            .exit == 0);
  // Duplicate literals, tautologies, CRLF and no final newline.
  CHECK(check_proof("p cnf 2 5\r\n1 1 2 0\r\n-1 2 2 0\r\n1 -2 0\r\n-1 -2 0\r\n1 -1 0", "2 2 0\r\n1 -1 0\r\n0")
            .exit == 0);
  CHECK(check_proof("p cnf 1 1\n0\n", "").exit == 0);
  CHECK(check_proof("p cnf 1 1\n0\n", "", true).exit == 0);
  CHECK(check_proof(square, drat + "d 1 2 0\n").exit == 0);
  // A definition of a new variable is RAT, and not implied.
  CHECK(check_proof(square, "3 -1 0\n-3 1 0\n" + drat).exit == 0);
  CHECK(check_proof(satisfiable_twin, "3 -1 0\n-3 1 0\n").err ==
        "test.proof:3: the proof ends without the empty clause");
  CHECK(check_proof(square, "5 3 1 0 0\n6 -3 2 0 -5 1 0\n7 2 0 1 2 0\n9000000000 0 7 3 4 0\n", true).exit == 0);
}

TEST_CASE("A truncated proof is not verified", "[checks]") {
  expect_refusal(check_proof(square, ""), 1, "without the empty clause");
  expect_refusal(check_proof(square, "2 1 0\n"), 1, "without the empty clause");
  expect_refusal(check_proof(square, "2"), 1, "ends inside a clause");
  expect_refusal(check_proof(square, "a\x84"), 1, "ends inside a number");
  expect_refusal(check_proof(square, "5 2 0 1 2 0\n", true), 1, "without the empty clause");
  for (std::size_t size = 0; size + 1 < lrat.size(); ++size)
    CHECK(check_proof(square, lrat.substr(0, size), true).exit == 1);
}

TEST_CASE("A proof with a syntax error is not verified", "[checks]") {
  expect_refusal(check_proof(square, "2 x 0\n0\n"), 1, "test.proof:1: expected a number");
  expect_refusal(check_proof(square, "2 0\n-0\n"), 1, "minus zero");
  expect_refusal(check_proof(square, "a\x04\0x\0"s), 1, "expected 'a' or 'd'");
  expect_refusal(check_proof(square, "5 d -1 0\n" + lrat, true), 1, "negative clause");
  expect_refusal(check_proof(square, "4 2 0 1 2 0\n", true), 1, "must have a higher number");
}

TEST_CASE("The empty clause needs unit propagation, and RAT candidates come from the clauses", "[checks]") {
  expect_refusal(check_proof(satisfiable_twin, "0\n"), 1, "lemma 1 does not follow");
  expect_refusal(check_proof(satisfiable_twin, drat), 1, "lemma 2 does not follow");
  expect_refusal(check_proof(satisfiable_twin, "-2 0\n0\n"), 1, "lemma 1 does not follow");
  expect_refusal(check_proof("p cnf 1 1\n1 0\n", "-1 0\n0\n"), 1, "lemma 1 does not follow");
  expect_refusal(check_proof("p cnf 2 2\n1 0\n-1 2 0\n", "d -1 2 0\n-2 0\n-1 2 0\n0\n"), 1, "does not follow");
  expect_refusal(check_proof(satisfiable_twin, "4 0 0\n", true), 1, "lead to no conflict");
  expect_refusal(check_proof(satisfiable_twin, "4 -2 0 0\n5 0 4 1 2 0\n", true), 1,
                 "do not show that the lemma follows");
  expect_refusal(check_proof(satisfiable_twin, "4 0 1 2 3 0\n", true), 1, "hint 1 is not a unit clause");
  expect_refusal(check_proof(square, "5 d 1 0\n" + lrat, true), 1, "clause 1, which is not there");
  expect_refusal(check_proof(square, "d 1 2 0\n" + drat), 1, "does not follow");
}

TEST_CASE("Every hint names a live clause, and every live clause is a RAT candidate", "[checks]") {
  expect_refusal(check_proof(square, "5 2 0 1 2 9 0\n", true), 1, "clause 9, which is not there");
  expect_refusal(check_proof(square, "5 2 0 1 2 -9 0\n", true), 1, "clause 9, which is not there");
  expect_refusal(check_proof(square, "5 3 0 -9 0\n", true), 1, "clause 9, which is not there");
  // The long clause is deleted. Clause 9000000000 is then the only one with -3.
  const std::string moved =
      "5 -3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 0 0\n9000000000 -3 4 0 0\n1 d 5 0\n";
  const std::string rest = "9000000001 3 0 0\n9000000002 2 0 1 2 0\n9000000003 0 9000000002 3 4 0\n";
  expect_refusal(check_proof(square, moved + rest, true), 1, "test.proof:4: the hints do not show");
  CHECK(check_proof(square, moved + "1 d 9000000000 0\n" + rest, true).exit == 0);
}

TEST_CASE("A clause that takes the room of a deleted one is a RAT candidate, under its own number",
          "[checks]") {
  const std::string reused = "5 3 4 0 0\n5 d 5 0\n6 -3 4 0 0\n";
  expect_refusal(check_proof(square, reused + "7 3 0 0\n", true), 1, "test.proof:4: the hints do not show");
  expect_refusal(check_proof(square, reused + "7 -3 4 0 5 0\n", true), 1, "clause 5, which is not there");
  expect_refusal(check_proof(square, "3 4 0\nd 4 3 0\n-3 4 0\n3 5 0\n"), 1, "lemma 3 does not follow");
}

TEST_CASE("A comment runs to the end of its line", "[checks]") {
  for (const std::size_t length : {1000U, 65'530U, 131'066U, 300'000U}) {
    const std::string comment = "c " + std::string(length, ' ') + "-1 -2 0\n";
    expect_refusal(check_proof(satisfiable_twin + comment, drat), 1, "does not follow");
    CHECK(check_proof(comment + square, comment + drat).exit == 0);
  }
  CHECK(check_proof("c p cnf 1 1\n" + square, drat).exit == 0);
  expect_refusal(check_proof("c p cnf 1 1\n0\n", ""), 2, "expected the header");
}

TEST_CASE("A formula stops at a percent sign", "[checks]") {
  expect_refusal(check_proof(satisfiable_twin + "%\n0\n", "0\n"), 1, "does not follow");
  CHECK(check_proof(square + "%\n0\n", drat).exit == 0);
}

TEST_CASE("Every number is bounded", "[checks]") {
  for (const std::string number : {"4294967298", "18446744073709551618", "2147483648"}) {
    expect_refusal(check_proof(edit(square, "-1 2 0", "-1 " + number + " 0"), drat), 2, "exceeds the limit");
    expect_refusal(check_proof(square, number + " 0\n0\n"), 1, "exceeds the limit");
  }
  expect_refusal(check_proof(square, "a\x84\x80\x80\x80\x20\0a\0"s), 1, "exceeds the limit");
  expect_refusal(check_proof(square, "a" + std::string(40, '\x80')), 1, "exceeds the limit");
}

TEST_CASE("The header must match the body", "[checks]") {
  expect_refusal(check_proof(edit(square, "2 4", "2 3"), drat), 2, "promises 3 clauses, but there are 4");
  expect_refusal(check_proof(edit(square, "2 4", "2 5"), drat), 2, "promises 5 clauses");
  expect_refusal(check_proof(edit(square, "2 4", "1 4"), drat), 2,
                 "test.cnf:2: a number exceeds the limit of 1");
  expect_refusal(check_proof("p cnf -1 0\n", ""), 2, "negative number of variables");
  expect_refusal(check_proof(edit(square, "cnf", "dnf"), drat), 2, "expected 'cnf'");
  expect_refusal(check_proof(square + "1", drat), 2, "ends inside a clause");
}

TEST_CASE("Every clause of the formula must be admitted", "[checks]") {
  const bool hinted = GENERATE(false, true);
  std::vector<naive::Clause> tested;
  const auto check_without_nine = [&](const std::string& formula, const std::string& proof) {
    std::istringstream formula_in(formula);
    std::istringstream proof_in(proof);
    checker::clausal::check_refutation(formula_in, "test.cnf", proof_in, "test.proof", {.lrat = hinted}, {},
                                       [&](std::span<const int> clause) {
                                         tested.emplace_back(clause.begin(), clause.end());
                                         return !clause.empty() && clause[0] != 9;
                                       });
  };
  check_without_nine("p cnf 7 4\n7 2 7 0\n-7 2 0\n7 -2 0\n-7 -2 0\n", hinted ? lrat : drat);
  CHECK(tested == std::vector<naive::Clause>{{7, 2}, {-7, 2}, {7, -2}, {-7, -2}});
  CHECK_THROWS_WITH(check_without_nine("p cnf 0 1\n0\n", ""),
                    "test.cnf:2: the clause '0' is not one of the claim's formula");
  CHECK_THROWS_WITH(check_without_nine("p cnf 9 2\n1 0\n9 -8 7 6 5 4 3 2 1 0\n", ""),
                    "test.cnf:3: the clause '9 -8 7 6 5 4 3 2 ...' is not one of the claim's formula");
}

TEST_CASE("A binary proof that starts with printable bytes is taken for binary", "[checks]") {
  // These literals spell " 1 2 3 4 5 6 7 8".
  const std::vector<int> printable{16, -24, 16, 25, 16, -25, 16, 26, 16, -26, 16, 27, 16, -27, 16, 28};
  CHECK(check_proof(square, "d" + binary(printable) + "a" + binary({2}) + "a" + binary({})).exit == 0);
  CHECK(check_proof(square, "d 7 8 0\n" + drat).exit == 0);
}

TEST_CASE("Proofs agree with a naive checker, and none is verified for a satisfiable formula", "[property]") {
  Random random(1);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 1500; ++round) {
    const int variables = 4 + static_cast<int>(below(random, 4));
    std::vector<naive::Clause> clauses = barely_unsatisfiable(random, variables);
    std::vector<naive::Lemma> lemmas = naive::refutation(clauses, variables);
    const std::size_t mutations = below(random, 3);
    const bool satisfiable = below(random, 3) == 0;
    for (std::size_t i = 0; i < mutations; ++i) mutate(random, lemmas, variables);
    if (satisfiable) clauses.back() = {1, -1};

    const bool as_binary = round % 2 == 0;
    const bool deletes = round % 4 == 3;
    std::vector<naive::ProofStep> steps;
    std::string proof;
    std::string hinted;
    int id = static_cast<int>(clauses.size());
    for (const naive::Lemma& lemma : lemmas) {
      steps.push_back({false, lemma.clause});
      proof += as_binary ? "a" + binary(lemma.clause) : text(lemma.clause);
      if (deletes) proof += "d " + text(clauses[below(random, clauses.size())]);
      naive::Clause numbered = lemma.clause;
      numbered.insert(numbered.begin(), ++id);
      hinted += as_binary ? "a" + binary(numbered) + binary(lemma.hints) : text(numbered) + text(lemma.hints);
    }
    const std::string formula = dimacs(clauses, variables);
    CAPTURE(round, formula, proof);
    const bool verified = agreed_outcome(formula, proof, false).exit == 0;
    const bool hints_verified = agreed_outcome(formula, hinted, true).exit == 0;
    ++verdicts.at(verified ? 1 : 0);
    if (!deletes) REQUIRE(verified == naive::refutes(clauses, steps));
    if (hints_verified) REQUIRE(naive::refutes(clauses, steps));
    if (satisfiable) REQUIRE_FALSE(verified);
    if (satisfiable) REQUIRE_FALSE(hints_verified);
    if (!satisfiable && mutations == 0) REQUIRE(hints_verified);
  }
  CHECK(std::min(verdicts[0], verdicts[1]) > 300);
}

TEST_CASE("A deletion removes its own clause, and not another with the same hash") {
  const std::string rest = "-2 12 0\n-2 -12 0\n-5 12 0\n-5 -12 0\n-11 12 0\n-11 -12 0\n";
  for (const std::string both : {"1 7 10 0\n2 5 11 0\n", "2 5 11 0\n1 7 10 0\n"}) {
    const std::string formula = fmt::format("p cnf 12 9\n1 2 3 4 5 6 7 8 9 10 11 12 0\n{}{}", both, rest);
    CHECK(check_proof(formula, "d 1 7 10 0\n-2 0\n-5 0\n0\n").exit == 0);
    CHECK(check_proof(formula, "d 2 5 11 0\n-2 0\n-5 0\n0\n").exit == 1);
  }
}
