#include "encoder/positional/proof/proof.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "encoder/support/errors.hpp"

namespace pairproof::positional {
namespace {

// Links lead to earlier nodes only, so one sweep from the end finds all that `start` needs.
std::vector<bool> needed_nodes(const NodeLog& log, Reason start) {
  std::vector<bool> needed(log.size());
  const auto need = [&](const Link& link) { needed.at(link.node) = true; };
  start.for_each_link(need);
  for (std::uint32_t number = log.size(); number-- > 0;) {
    if (needed[number]) log.read(number).reason.for_each_link(need);
  }
  return needed;
}

}  // namespace

Proof::Proof(bool for_breaker, const NodeLog& log, std::vector<Permutation> symmetries, Reason start)
    : breaker_wins(for_breaker), symmetries_(1), start_(std::move(start)) {
  const std::vector<bool> needed = needed_nodes(log, start_);
  std::vector<std::uint32_t> numbers(log.size());
  std::map<std::uint16_t, std::uint16_t> symmetry_numbers{{0, 0}};
  const auto renumber = [&](Link& link) {
    const auto [entry, is_new] = symmetry_numbers.try_emplace(link.symmetry, symmetries_.size());
    if (is_new) symmetries_.push_back(std::move(symmetries[link.symmetry]));
    link = {numbers[link.node], entry->second};
  };
  const auto kept = std::make_shared<NodeLog>();
  std::unordered_map<std::size_t, std::uint32_t> by_hash;
  std::vector<std::uint16_t> depths;
  for (std::uint32_t number = 0; number < needed.size(); ++number) {
    if (!needed[number]) continue;
    Node node = log.read(number);
    node.reason.for_each_link(renumber);
    const NodeLog::Packed packed = NodeLog::pack(node);
    const auto [entry, is_new] = by_hash.try_emplace(std::hash<NodeLog::Packed>()(packed), kept->size());
    numbers[number] = entry->second;
    if (!is_new && kept->has_at(entry->second, packed)) continue;
    numbers[number] = kept->add(packed).node;
    note(node, depths);
  }
  nodes_ = kept;
  start_.for_each_link(renumber);
  depth_ = depth_of(start_, depths);
  list_replies();
}

void Proof::note(const Node& node, std::vector<std::uint16_t>& depths) {
  depths.push_back(static_cast<std::uint16_t>(depth_of(node.reason, depths)));
  for (const Block& block : blocks_of(node.reason.sets))
    kinds_of_blocks_.try_emplace(block.numbered_sets(), block);
}

std::size_t Proof::depth_of(const Reason& reason, const std::vector<std::uint16_t>& depths) const {
  if (reason.threats) return breaker_wins ? 0 : (reason.threats->size() + 1) / 2;
  std::size_t deepest = reason.then ? depths[reason.then->node] : 0;
  for (const Answer& answer : reason.answers)
    deepest = std::max(deepest, depths[answer.link.node] + std::size_t{breaker_wins ? 1U : 0U});
  return deepest + (!breaker_wins && reason.move ? 1 : 0);
}

std::optional<Cell> Proof::move_at(Link link) const {
  const Reason reason = nodes_->read(link.node).reason;
  const std::optional<Cell> move =
      reason.threats && !reason.threats->empty() ? reason.threats->front() : reason.move;
  if (!move || link.symmetry == 0) return move;
  return Cell(inverse(symmetries_[link.symmetry])[*move]);
}

void Proof::list_replies() {
  if (start_.then && (start_.then->symmetry != 0 || (breaker_wins && start_.move))) return;
  const Reason top = start_.then ? nodes_->read(start_.then->node).reason : start_;
  for (const Answer& answer : top.answers) {
    if (const std::optional<Cell> reply = breaker_wins ? answer.reply : move_at(answer.link))
      replies.emplace_back(answer.moves, *reply);
  }
}

Cell Proof::first_move() const { return start_.move ? *start_.move : move_at(start_.then.value()).value(); }

// Sorted, and with a pair for a set that stands alone, so that they are the same when the certificate is read
// back.
Sets Proof::whole_sets() const {
  if (nodes_->size() != 1 || !start_.then || start_.move) return {};
  Sets sets;
  for (Block& block : blocks_of(nodes_->read(0).reason.sets)) {
    if (block.sets.size() == 1) block.sets[0].resize(2);
    sets.insert(sets.end(), block.sets.begin(), block.sets.end());
  }
  std::sort(sets.begin(), sets.end());
  return sets;
}

Proof proof_by_leaf(const Game& game, Reason leaf) {
  NodeLog log;
  Reason start{.then = log.add({game.start, std::move(leaf)})};
  const std::size_t free = game.start.find('.');
  if (game.breaker_first && free != Position::npos) start.move = Cell(free);  // a spare stone never hurts
  return {true, log, {}, start};
}

}  // namespace pairproof::positional
