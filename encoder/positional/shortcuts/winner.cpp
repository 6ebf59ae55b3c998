#include "encoder/positional/shortcuts/winner.hpp"

#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/pairings/one_reply.hpp"
#include "encoder/positional/rules/cell_set.hpp"
#include "encoder/positional/shortcuts/shortcuts.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

// On a large board the search may reach a limit long before a shortcut does.
std::optional<Proof> take_turns(const Game& game, const Deadline& deadline, SearchPlan plan,
                                Shortcuts& shortcuts) {
  plan.is_needless = [&](const SearchStanding& search) { return shortcuts.keep_up_with(search); };
  try {
    if (std::optional<Proof> proof = solve(game, deadline, plan)) return proof;
  } catch (const OutOfBudget&) {
    deadline.check();
    const bool may_get_more_work =
        game.board.size() > max_search_cells && plan.max_work != SearchPlan().max_work;
    if (!is_large(game) || (!shortcuts.go_on_alone() && !may_get_more_work)) throw;
  }
  return std::move(shortcuts.proof);
}

}  // namespace

std::optional<Proof> solve_with_shortcuts(const Game& game, const Deadline& deadline, const SearchPlan& plan) {
  Shortcuts shortcuts(game, deadline, plan);
  return shortcuts.take_head_start() ? std::move(shortcuts.proof) : take_turns(game, deadline, plan, shortcuts);
}

Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline,
                       const SearchPlan& plan) {
  if (game.board.size() == 0) return proof_by_pairing(game, {});
  const bool may_pair = !game.breaker_first && may_ignore_race(game);
  if (may_pair && pairing) return proof_by_pairing(game, *pairing);
  Shortcuts shortcuts(game, deadline, plan);
  if (shortcuts.take_head_start()) return {{}, std::move(shortcuts.proof).value()};
  if (std::optional<Solution> short_proof = may_pair ? find_one_reply_proof(game, deadline) : std::nullopt)
    return std::move(*short_proof);
  return {{}, take_turns(game, deadline, plan, shortcuts).value()};
}

std::optional<Proof> find_plain_block(const Game& game, const Sets& sets, const Deadline& deadline) {
  if (!game.race.openings.empty()) return std::nullopt;
  if (!sets.empty() && !game.race.stones) {
    if (std::optional<Proof> proof = proof_by_sets(game, sets, deadline)) return proof;
  }
  if (game.breaker_first) return std::nullopt;
  const PairingAnswer answer = find_pairing(game, deadline);
  const auto* pairs = std::get_if<Pairs>(&answer);
  if (pairs == nullptr) return std::nullopt;
  return find_solution(game, *pairs, deadline).proof;
}

Proof find_winner(const Game& game, const Sets& sets, const SearchPlan& plan, const Deadline& deadline) {
  if (std::optional<Proof> proof = find_plain_block(game, sets, deadline)) return std::move(*proof);
  return find_solution(game, std::nullopt, deadline, plan).proof;
}

std::optional<Pairs> find_pairing_by_plane(const Game& game, const Deadline& deadline) {
  constexpr std::size_t rounds = 2;
  if (!is_large(game)) return std::nullopt;
  BoardOnPlane plane(game, deadline);
  for (std::size_t round = 1; round <= rounds; ++round) {
    const std::optional<Sets> sets = plane.try_tilings(PlaneSearch::Question::pairing, round);
    if (!sets) continue;
    Pairs pairs;
    for (const Cells& set : *sets) pairs.emplace_back(set[0], set[1]);
    return pairs;
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
