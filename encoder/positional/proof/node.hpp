// The parts of a strategy, as its certificate lists them. docs/formats.md has the rules.
#pragma once

#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

struct Link {
  std::uint32_t node = 0;
  std::uint32_t symmetry = 0;  // maps the position to the node's; 0 is the identity
};

struct Answer {
  Link link;
  Cells moves;                // of the loser
  std::optional<Cell> reply;  // O's; X's is the move of the linked node
};

// A Sum counts as `pairs` if it has no parts, and else as `sets`.
enum class Rule { branch, pairs, sets, potential, threats };

// Why the winner wins from some position, with X to move.
struct Reason {
  std::optional<Pairs> pairs;
  std::optional<Link> then;  // for the lines that the pairs leave
  Sets sets;                 // in place of the pairs, if there are any
  bool by_potential = false;
  std::optional<Cells> threats;  // the moves of both players, X's first
  std::optional<Cell> move;      // X's
  std::vector<Answer> answers;

  [[nodiscard]] Rule rule() const {
    if (threats) return Rule::threats;
    if (by_potential) return Rule::potential;
    if (!sets.empty()) return Rule::sets;
    return pairs ? Rule::pairs : Rule::branch;
  }

  template <class Visit>
  void for_each_link(Visit visit) {
    if (then) visit(*then);
    for (Answer& answer : answers) visit(answer.link);
  }
};

struct Node {
  Position position;  // empty for a leaf that serves wherever its reason holds
  Reason reason;
  std::optional<std::size_t> stones;  // that X has left, if they are limited
};

// A leaf without a position has one of these for each of its pairs.
inline constexpr std::string_view pair_labels = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNPQRSTUVWYZ0123456789";

}  // namespace pairproof::positional
