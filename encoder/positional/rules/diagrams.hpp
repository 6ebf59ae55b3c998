// Whether pairing diagrams answer every opening, up to the game's symmetries.
#pragma once

#include <map>
#include <set>

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/rules/game.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

struct DiagramFault {
  Cells opening;                       // X, O, X, ... up to the point of failure
  std::optional<std::size_t> diagram;  // the one that shows that position, but leaves `lines` open
  std::vector<std::size_t> lines;      // without a diagram: a line that X completes, or none if X has no reply
};

// A diagram, and the symmetry that takes it to the position at hand.
struct DiagramUse {
  std::size_t diagram = 0;
  Permutation map;
};

// Positions are given as the stones that lead to them: X, O, X, ...
class DiagramBook {
 public:
  DiagramBook(const Game& game, const std::vector<Diagram>& diagrams, const Deadline& deadline);

  // Why the position, with X to move, is not answered; or nothing if it is.
  std::optional<DiagramFault> fault(const Cells& stones = {}) { return examine(stones, true); }
  // For a play, these prefer a diagram that leads to an answered position. Of those they take one as it is
  // drawn, or else one that is turned or reflected. The first gives the one that has O's reply.
  std::optional<DiagramUse> closest_reply(const Cells& stones);
  // With X to move: the one whose pairs are to be followed, unless the diagrams go on with replies.
  std::optional<DiagramUse> closest_diagram(const Cells& stones);
  // The body of the certificate, with the symmetries that the checker needs. The start must be answered.
  std::string certificate();

 private:
  enum class Judgement { not_yet, answered, faulty };
  struct Reply {
    Cells to;  // the stones before it in its diagram
    Cell cell;
    std::size_t label = 0;  // of that cell, in the canonical form of their position
    std::size_t diagram = 0;
  };
  struct Known {
    std::vector<std::size_t> shown_by;  // diagrams
    std::vector<Reply> replies;
    Judgement judgement = Judgement::not_yet;
  };

  [[nodiscard]] CanonicalForm form_of(const Cells& stones) const;
  [[nodiscard]] std::vector<std::size_t> open_lines(std::size_t diagram) const;
  // O's reply in some diagram, and if possible one that leads to an answered position.
  std::optional<Cell> reply(const Cells& stones);
  std::optional<std::size_t> last_diagram(const Cells& stones);
  // Of some diagrams that begin with a position like this one.
  [[nodiscard]] DiagramUse closest_of(const std::vector<std::size_t>& diagrams, const Cells& stones) const;
  // Without `explain`, only whether there is a fault matters, and a known one is not sought again.
  std::optional<DiagramFault> examine(const Cells& stones, bool explain);
  std::optional<DiagramFault> examine_move(Cells stones, Cell cell, bool explain);
  [[nodiscard]] Permutation map_between(const Cells& from, const Cells& to) const;  // which are alike
  void add_symmetries(const Cells& stones, std::set<Position>& seen, std::set<Permutation>& maps);

  const Game& game_;
  const std::vector<Diagram>& diagrams_;
  Deadline deadline_;
  std::map<std::vector<std::size_t>, Known> known_;
  mutable std::vector<Permutation> motions_;  // those that keep the lines, once they are needed
};

// The fault in a sentence.
std::string describe(const Game& game, const DiagramFault& fault);

}  // namespace pairproof::positional
