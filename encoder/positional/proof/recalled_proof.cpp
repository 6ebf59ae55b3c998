#include "encoder/positional/proof/recalled_proof.hpp"

#include "encoder/positional/proof/strategy_text.hpp"

namespace pairproof::positional {
namespace {

Link link_of(const ListedLink& listed) {
  return {static_cast<std::uint32_t>(listed.node - 1), static_cast<std::uint16_t>(listed.symmetry.value_or(0))};
}

Reason reason_of(const ListedNode& listed) {
  using Rule = ListedNode::Rule;
  Reason reason{.sets = listed.sets, .by_potential = listed.rule == Rule::potential, .move = listed.move};
  if (listed.rule == Rule::pairs) reason.pairs = listed.pairs;
  if (listed.rule == Rule::threats) reason.threats = listed.threats;
  if (listed.link) reason.then = link_of(*listed.link);
  for (const ListedAnswer& answer : listed.answers)
    reason.answers.push_back({link_of(answer.link), answer.moves, answer.reply});
  return reason;
}

// They end with the last `start` line of a block's strategy.
std::string blocks_in(const std::string& body) {
  if (!body.starts_with("block ")) return "";
  const std::size_t last_start = body.find("\nstart", body.rfind("\nblock ") + 1);
  return body.substr(0, body.find('\n', last_start + 1) + 1);
}

}  // namespace

Proof recall_proof(const Game& game, bool breaker_wins, const fs::path& certificate) {
  Source body = body_of(certificate);
  std::string blocks = blocks_in(body.text);
  const StrategyText text(game.board, std::move(body), false);
  NodeLog log;
  for (std::size_t number = 1; number <= text.nodes(); ++number) {
    const ListedNode node = text.node(number);
    log.add({node.position.value_or(""), reason_of(node), node.stones});
  }
  std::vector<Permutation> symmetries{identity(game.board.size())};
  for (std::size_t number = 1; number <= text.symmetries(); ++number)
    symmetries.push_back(text.symmetry(number));
  Proof proof(breaker_wins, log, std::move(symmetries), reason_of(text.start()));
  proof.blocks = std::move(blocks);
  return proof;
}

}  // namespace pairproof::positional
