#include "encoder/positional/proof/proof.hpp"

#include <map>
#include <unordered_map>

#include "encoder/positional/proof/proof_text.hpp"
#include "encoder/support/format.hpp"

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

Proof::Proof(bool for_breaker, const NodeLog& log, const std::function<Permutation(std::uint32_t)>& symmetry_of,
             Reason start)
    : breaker_wins(for_breaker), symmetries_(1), start_(std::move(start)) {
  const std::vector<bool> needed = needed_nodes(log, start_);
  std::vector<std::uint32_t> numbers(log.size());
  std::map<std::uint32_t, std::uint32_t> symmetry_numbers{{0, 0}};
  const auto renumber = [&](Link& link) {
    const auto [entry, is_new] = symmetry_numbers.try_emplace(link.symmetry, symmetries_.size());
    if (is_new) symmetries_.push_back(symmetry_of(link.symmetry));
    link = {numbers[link.node], entry->second};
  };
  const auto kept = std::make_shared<NodeLog>();
  std::unordered_map<std::size_t, std::uint32_t> by_hash;
  std::set<std::set<Cells>> forms;
  for (std::uint32_t number = 0; number < needed.size(); ++number) {
    if (!needed[number]) continue;
    Node node = log.read(number);
    node.reason.for_each_link(renumber);
    const NodeLog::Packed packed = NodeLog::pack(node);
    const auto [entry, is_new] = by_hash.try_emplace(std::hash<NodeLog::Packed>()(packed), kept->size());
    numbers[number] = entry->second;
    if (!is_new && kept->has_at(entry->second, packed)) continue;
    numbers[number] = kept->add(packed).node;
    for (const Block& block : blocks_of(node.reason.sets)) {
      if (forms.insert(block.form()).second) kinds_of_blocks_.push_back(block);
    }
  }
  nodes_ = kept;
  start_.for_each_link(renumber);
}

Proof::Proof(bool for_breaker, const NodeLog& log, const std::vector<Permutation>& symmetries, Reason start)
    : Proof(
          for_breaker, log, [&](std::uint32_t number) { return symmetries.at(number); }, std::move(start)) {}

void Proof::write(const Game& game, const Sink& sink) const {
  BlockList listed;
  for (const BlockProof& block : blocks) {
    std::vector<std::string> lists;
    for (const Line& set : block.game.board.lines) lists.push_back(block.game.board.list(set.cells));
    sink(fmt::format("block {}\n", fmt::join(lists, " / ")));
    block.proof.write_nodes(block.game, listed, sink);
    listed.add(block.game);
  }
  write_nodes(game, listed, sink);
}

void Proof::write_nodes(const Game& game, const BlockList& listed, const Sink& sink) const {
  for (std::size_t number = 1; number < symmetries_.size(); ++number)
    sink(game.symmetry_line(symmetries_[number]));
  for (std::uint32_t number = 0; number < nodes_->size(); ++number)
    sink(node_lines(game, number, node(number), listed));
  sink(start_lines(game, start_));
}

std::string Proof::text(const Game& game) const {
  std::string all;
  write(game, [&](std::string_view piece) { all += piece; });
  return all;
}

Link Proof::add_to(NodeLog& log, std::vector<Permutation>& symmetries) const {
  const Link offset{log.size(), static_cast<std::uint32_t>(symmetries.size() - 1)};
  const auto renumber = [&](Link& link) {
    link = {link.node + offset.node, link.symmetry == 0 ? 0 : link.symmetry + offset.symmetry};
  };
  symmetries.insert(symmetries.end(), symmetries_.begin() + 1, symmetries_.end());
  for (std::uint32_t number = 0; number < nodes_->size(); ++number) {
    Node copy = node(number);
    copy.reason.for_each_link(renumber);
    log.add(copy);
  }
  Link first = start_.then.value();
  renumber(first);
  return first;
}

Proof proof_by_leaf(const Game& game, const Node& leaf) {
  NodeLog log;
  Reason start{.then = log.add(leaf)};
  const std::size_t free = game.start.find('.');
  if (game.breaker_first && free != Position::npos) start.move = Cell(free);  // a spare stone never hurts
  return {true, log, Group(), start};
}

Proof proof_by_sum(const Game& game, Pairs pairs, Sets sets) {
  return proof_by_leaf(game, {game.start, {.pairs = std::move(pairs), .sets = std::move(sets)}});
}

}  // namespace pairproof::positional
