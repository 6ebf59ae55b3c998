// A strategy as its nodes, wherever they are kept: in a proof that was just found, in the text of a
// certificate, or in the diagrams of a statement.
#pragma once

#include <memory>

#include "encoder/positional/proof/node.hpp"

namespace pairproof::positional {

// What a page says when a play comes to a node.
struct Annotation {
  std::vector<std::string> labels;  // of its pairs, if they have any
  std::string note;
};

class Strategy;
using SharedStrategy = std::shared_ptr<const Strategy>;

struct WonBlock {
  Game game;
  SharedStrategy strategy;  // O's
};

class Strategy {
 public:
  virtual ~Strategy() = default;

  // `then` is the first node; there is a `move` beside it if O is first and wins. Where the loser is first, or
  // X has openings, it has answers.
  [[nodiscard]] virtual Reason start() const = 0;
  // These take the numbers that its links have, but not that of the identity.
  [[nodiscard]] virtual Node node(std::uint32_t number) const = 0;
  [[nodiscard]] virtual Permutation symmetry(std::uint32_t /*number*/) const { return {}; }
  [[nodiscard]] virtual Annotation annotation(std::uint32_t /*node*/) const { return {}; }
  // The blocks of its leaves, if it is read from a certificate.
  [[nodiscard]] virtual std::vector<WonBlock> won_blocks() const { return {}; }

  // X's move in the linked node, as a cell of the position at hand.
  [[nodiscard]] std::optional<Cell> move_at(Link link) const {
    const Reason reason = node(link.node).reason;
    const std::optional<Cell> move =
        reason.threats && !reason.threats->empty() ? reason.threats->front() : reason.move;
    if (!move || link.symmetry == 0) return move;
    return Cell(inverse(symmetry(link.symmetry))[*move]);
  }

  // Of a winner who moves first.
  [[nodiscard]] Cell first_move() const {
    const Reason first = start();
    return first.move ? *first.move : move_at(first.then.value()).value();
  }
};

}  // namespace pairproof::positional
