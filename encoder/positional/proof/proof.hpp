// A winning strategy for X or for O, ready to be written as a certificate.
#pragma once

#include "encoder/positional/proof/node_log.hpp"
#include "encoder/positional/proof/strategy.hpp"
#include "encoder/support/files.hpp"

namespace pairproof::positional {

class BlockList;
struct BlockProof;

class Proof : public Strategy {
 public:
  Proof() = default;
  // Keeps only the nodes that `start` needs, and one of each kind.
  Proof(bool for_breaker, const NodeLog& log, const std::function<Permutation(std::uint32_t)>& symmetry_of,
        Reason start);
  Proof(bool for_breaker, const NodeLog& log, const std::vector<Permutation>& symmetries, Reason start);

  [[nodiscard]] Reason start() const override { return start_; }
  [[nodiscard]] Node node(std::uint32_t number) const override { return nodes_->read(number); }
  [[nodiscard]] Permutation symmetry(std::uint32_t number) const override { return symmetries_.at(number); }

  [[nodiscard]] std::size_t nodes() const { return nodes_->size(); }
  [[nodiscard]] std::size_t symmetries() const { return symmetries_.size(); }  // with the identity
  // One of each kind of block in its leaves, in the order in which they come.
  [[nodiscard]] const std::vector<Block>& kinds_of_blocks() const { return kinds_of_blocks_; }
  void write(const Game& game, const Sink& sink) const;    // the body of its certificate
  [[nodiscard]] std::string text(const Game& game) const;  // the same, whole
  // Copies its nodes and symmetries, so that a larger strategy can link to them. It must start with a link.
  Link add_to(NodeLog& log, std::vector<Permutation>& symmetries) const;

  bool breaker_wins = false;
  // `write` needs one for each kind that has several sets. One may use those before it, and has none of its
  // own.
  std::vector<BlockProof> blocks;

 private:
  void write_nodes(const Game& game, const BlockList& listed, const Sink& sink) const;

  std::shared_ptr<const NodeLog> nodes_;
  std::vector<Permutation> symmetries_;  // the identity, and those that are used
  Reason start_;
  std::vector<Block> kinds_of_blocks_;
};

struct BlockProof {
  Game game;    // of the block
  Proof proof;  // O's
};

// A strategy for O whose one node is this leaf, for the start of the game.
Proof proof_by_leaf(const Game& game, const Node& leaf);
// That leaf is a Sum of these pairs, or else of these sets.
Proof proof_by_sum(const Game& game, Pairs pairs, Sets sets = {});

struct Solution {
  std::vector<Diagram> diagrams;  // the same strategy, if it has the shape of Galvin's
  Proof proof;
};

}  // namespace pairproof::positional
