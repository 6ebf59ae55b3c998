// Whether disjoint pairs of cells can put a pair inside every line.
#pragma once

#include "encoder/positional/pairings/counting.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::positional {

// Matching, and then a walk of so many steps. `lines` are the free cells of the open lines.
PairingAnswer find_pairing(const std::vector<Cells>& lines, std::size_t cells, std::size_t steps,
                           const Deadline& deadline);
// The same for the start of the game, which is worth many steps.
PairingAnswer find_pairing(const Game& game, const Deadline& deadline);

// All that can be done without a solver, for the start of the game. `find_elsewhere` comes before the count,
// which is slow to fail.
PairingAnswer argue_pairing(const Game& game, const Deadline& deadline,
                            const std::function<std::optional<Pairs>()>& find_elsewhere = {});

// The body of a certificate.
std::string count_text(const Game& game, const Count& count);

// Its models are the pairings of the start of the game.
class PairingFormula {
 public:
  explicit PairingFormula(const Game& game);

  [[nodiscard]] const sat::Formula& formula() const { return formula_; }
  [[nodiscard]] Pairs decode(const sat::Model& model) const;

 private:
  sat::Formula formula_;
  Pairs pairs_;  // pair i is variable i + 1
};

// Without the pairs that the others make needless.
Pairs needed_pairs(const std::vector<Cells>& lines, std::size_t cells, const Pairs& pairs);

}  // namespace pairproof::positional
