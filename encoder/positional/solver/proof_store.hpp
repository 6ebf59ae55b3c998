// The proved positions of the Maker-Breaker search.
//
// Each proof has a zone: the free cells that it needs. It stands whatever the loser does outside them, so
// one proof answers all those moves, and its node gives those cells to the loser from the start.
#pragma once

#include <unordered_map>

#include "encoder/positional/solver/state.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof::positional {

enum class Winner : std::uint8_t { unknown, breaker, maker };

// For whose proof a position was searched, and how deep.
struct Effort {
  Winner side;
  std::uint16_t depth;
  friend bool operator==(Effort, Effort) = default;
};

template <class Set>
struct Outcome {
  Winner winner = Winner::unknown;
  Link link;
  Set zone;
};

// A way to answer the loser: it works for every move outside the outcome's zone.
template <class Set>
struct Option {
  Outcome<Set> outcome;
  std::optional<Cell> reply;  // Breaker's, which is in the zone
};

template <class Set>
class ProofStore {
 public:
  struct Entry {
    Outcome<Set> outcome;
    std::optional<Effort> searched;  // what the search last tried here
  };

  ProofStore(std::size_t cells, Group symmetries) : cells_(cells), symmetries_(std::move(symmetries)) {}

  Entry& entry(const Set& live, const Set& stones) {
    constexpr std::size_t max_bytes = std::size_t{3} << 30;
    constexpr std::size_t entry_bytes = 64 + 3 * sizeof(Set);  // both are estimates
    constexpr std::size_t node_bytes = 300 + 2 * sizeof(Set);
    if (entries_.size() * entry_bytes + nodes_.size() * node_bytes > max_bytes) {
      throw OutOfBudget("the search exceeds its limit of 3 GiB");
    }
    return entries_[{live, stones & live}];
  }

  [[nodiscard]] std::size_t symmetries() const { return symmetries_.size(); }

  // The outcome of an image of the state, if one is proved.
  [[nodiscard]] Outcome<Set> by_symmetry(const State<Set>& state) const {
    const Set live = state.live();
    for (std::uint32_t index = 0; index < symmetries_.size(); ++index) {
      const Permutation& map = symmetries_[index];
      const auto found = entries_.find({mapped(live, map), mapped(state.stones & live, map)});
      if (found == entries_.end() || found->second.outcome.winner == Winner::unknown) continue;
      const Outcome<Set>& known = found->second.outcome;
      const auto both = std::ranges::lower_bound(symmetries_, compose(symmetries_[known.link.symmetry], map));
      return {known.winner,
              {known.link.node, static_cast<std::uint32_t>(both - symmetries_.begin())},
              mapped(known.zone, inverse(map))};
    }
    return {};
  }

  Outcome<Set> add(Winner winner, const State<Set>& state, const Set& zone, Reason reason) {
    nodes_.push_back(
        {(winner == Winner::breaker ? state.live() : state.stones) - zone, zone, std::move(reason)});
    return {winner, {static_cast<std::uint32_t>(nodes_.size() - 1), 0}, zone};
  }

  // Shares out the loser's moves among options that leave none of `order.best_first()` unanswered.
  // Returns the zone that they need together.
  static Set share_out(const std::vector<Option<Set>>& options, const MoveOrder<Set>& order,
                       std::vector<Answer>& answers) {
    Set zone;
    for (const Option<Set>& option : options) zone |= option.outcome.zone;
    const Set moves(order.best_first());
    Set listed = zone & moves;
    for (const Cell cell : Set(zone - moves)) {
      if ((order.dominators(cell) & listed).empty()) listed |= Set((order.dominators(cell) & moves).front());
    }
    zone |= listed;
    // Later options were found for the harder moves, and may make earlier ones needless.
    for (auto option = options.rbegin(); option != options.rend(); ++option) {
      Answer answer{option->outcome.link, {}, option->reply};
      for (const Cell cell : Set(listed - option->outcome.zone)) answer.moves.push_back(cell);
      listed &= option->outcome.zone;
      if (!answer.moves.empty()) answers.push_back(std::move(answer));
    }
    return zone;
  }

  // The nodes that `start` needs, and no others.
  [[nodiscard]] Proof extract(bool breaker_wins, Reason start) const {
    Proof proof{breaker_wins, {}, symmetries_, {}};
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    proof.start = renumbered(std::move(start), proof, numbers);
    return proof;
  }

 private:
  struct Node {
    Set stones, free;  // the other cells are O's
    Reason reason;
  };
  struct Hash {
    std::size_t operator()(const std::pair<Set, Set>& key) const {
      return key.first.hash() * 3 + key.second.hash();
    }
  };

  static Set mapped(const Set& cells, const Permutation& map) {
    Set result;
    for (const Cell cell : cells) result |= Set(Cell(map[cell]));
    return result;
  }

  Reason renumbered(Reason reason, Proof& proof,
                    std::unordered_map<std::uint32_t, std::uint32_t>& numbers) const {
    const auto renumber = [&](Link& link) {
      if (!numbers.contains(link.node)) {
        const Node& node = nodes_[link.node];
        Position position(cells_, 'O');
        for (const Cell cell : node.stones) position[cell] = 'X';
        for (const Cell cell : node.free) position[cell] = '.';
        Reason inner = renumbered(node.reason, proof, numbers);
        numbers[link.node] = static_cast<std::uint32_t>(proof.nodes.size());
        proof.nodes.emplace_back(position, std::move(inner));
      }
      link.node = numbers[link.node];
    };
    if (reason.then) renumber(*reason.then);
    for (Answer& answer : reason.answers) renumber(answer.link);
    return reason;
  }

  std::size_t cells_;
  Group symmetries_;
  std::unordered_map<std::pair<Set, Set>, Entry, Hash> entries_;
  std::vector<Node> nodes_;
};

}  // namespace pairproof::positional
