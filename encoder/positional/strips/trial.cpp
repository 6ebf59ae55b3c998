#include "encoder/positional/strips/trial.hpp"

#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/solver/solver.hpp"

namespace pairproof::positional {

Trial::Trial(StripBoards& all, Ledger& known, const std::string& claim, std::size_t number,
             const Deadline& limit)
    : boards(all),
      ledger(known),
      round(number),
      deadline(limit),
      needs_pairs(claim == "has-pairing"),
      holds_for_breaker(claim != "first-player-wins") {}

std::optional<Proof> Trial::solve_briefly(const Game& game, bool may_have_blocks) const {
  constexpr std::size_t first_work = 2'000'000;  // a few hundredths of a second
  deadline.check();
  return solve(game, deadline, {.blocks = may_have_blocks, .max_work = first_work * effort()});
}

std::optional<Sets> Trial::promise(const Sets& lines) {
  if (std::ranges::any_of(lines, [](const Cells& line) { return line.size() < 2; })) return std::nullopt;
  Sets promised;
  for (const Block& block : blocks_of(least_sets(lines))) {
    const auto [entry, is_new] = known_.try_emplace(block.form());
    if (is_new) entry->second = promise_in(block);
    const std::optional<Sets>& numbered = entry->second;
    if (!numbered) return std::nullopt;
    for (Cells set : *numbered) {
      for (Cell& cell : set) cell = block.cells[cell];
      std::sort(set.begin(), set.end());
      promised.push_back(std::move(set));
    }
  }
  return promised;
}

std::optional<Sets> Trial::promise_in(const Block& block) const {
  constexpr std::size_t steps = 2000;
  const Sets sets = block.numbered_sets();
  const PairingAnswer answer = find_pairing(sets, block.cells.size(), steps * effort(), deadline);
  if (const auto* pairs = std::get_if<Pairs>(&answer)) {
    Sets needed;
    for (const auto& [a, b] : needed_pairs(sets, block.cells.size(), *pairs)) needed.push_back({a, b});
    return needed;
  }
  if (needs_pairs) return std::nullopt;
  const std::optional<Proof> proof = solve_briefly(block.game(), false);
  return proof && proof->breaker_wins ? std::optional(sets) : std::nullopt;
}

}  // namespace pairproof::positional
