// Random ordinary games, checked evidence about them, and opponents for the strategies in it.
#pragma once

#include "tests/support/fixtures.hpp"

namespace testing {

// It may have stones, either player first, openings, limits and unequal sets. Some have a rotation for a
// symmetry.
positional::Subject random_ordinary_game(Random& random, std::size_t most_cells);

// One claim, expected true, with a certificate that the checker has accepted. Throws if it has not.
class Evidence {
 public:
  Evidence(const positional::Subject& subject, const std::string& claim, std::size_t threads = 1);
  // As explain has it found.
  struct Small {};
  Evidence(const positional::Subject& subject, const std::string& claim, Small /*tag*/);
  // With a body that is given.
  Evidence(const positional::Subject& subject, const std::string& claim, Verdict verdict,
           const std::string& body);
  // With a result that has been checked, in a folder that must outlive this.
  Evidence(Statement statement, Result result) : statement_(std::move(statement)), result_(std::move(result)) {}

  [[nodiscard]] bool holds() const { return result_.verdict() == Verdict::holds; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::vector<Opponent> opponents() const { return opponents_of(*statement_.subject, {result_}); }
  [[nodiscard]] std::vector<Section> proofs() const { return proofs_of(*statement_.subject, {result_}); }

  // Each plays against every strategy in the evidence, judges each play by the rules, and returns what is wrong
  // with the first that is illegal or breaks the claim, or else nothing. The first tries every play.
  [[nodiscard]] std::string fault_in_any_play() const;
  [[nodiscard]] std::string fault_in_some_plays(Random& random, std::size_t plays) const;

 private:
  void keep(const Finding& finding);

  ScratchFolder folder_;
  Statement statement_;
  Result result_;
  std::string text_;
};

}  // namespace testing
