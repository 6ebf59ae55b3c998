// The walk through a game graph, which checks a strategy. A certificate lists the undecided positions, with the
// opponent to move, that play can reach. From the start, the walker makes every move of the opponent itself,
// and the strategy's answer. The play must end there, or go on from a listed position with the same key.
//
//   Game      `for_each_move` visits the legal moves, and `name` names one. `play` makes one, adds one to the
//             position's `length`, and gives the mover's fate if the game is then over.
//   Strategy  `answer` gives a legal move, or nothing if the strategy has broken down, and so has lost.
//   Keys      `key` is the same for two positions only if they have one length, and their plays end alike.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <unordered_map>

#include "checker/text.hpp"

namespace checker {

enum class Fate : std::uint8_t { wins, draws, loses };  // of one player, when the game is over

inline Fate opposite(Fate fate) {
  if (fate == Fate::draws) return fate;
  return fate == Fate::wins ? Fate::loses : Fate::wins;
}

// Makes a legal move of the opponent, and then the answer. If the play is over, returns the strategy's fate.
template <class Game, class Strategy, class Position, class Move>
std::optional<Fate> play_round(const Game& game, const Strategy& strategy, Position& position, Move move) {
  if (const std::optional<Fate> fate = game.play(position, move)) return opposite(*fate);
  const std::optional<Move> answer = strategy.answer(game, position, move);
  return answer ? game.play(position, *answer) : Fate::loses;
}

// How a play ends for the strategy.
struct Ending {
  Fate fate;
  std::size_t moves;     // of both players
  Place place;           // of the listed position from which its last round was played
  std::size_t from = 0;  // the number of that position
};

// Learns where each move in each listed position leads. A link comes after all moves in the position `to`.
struct Observer {
  std::function<void(const Ending&)> on_ending;
  std::function<void(std::size_t from, std::size_t to)> on_link = [](std::size_t, std::size_t) {};
};

template <class Game, class Strategy, class Keys>
class Walker {
 public:
  using Position = typename Game::Position;

  Walker(const Game& game, const Strategy& strategy, Keys& keys, const Observer& observer)
      : game_(game), strategy_(strategy), keys_(keys), observer_(observer) {
    numbers_.max_load_factor(0.25F);  // in a large tree, each further key in a bucket is a cache miss
  }

  // If a claim is about some plays only: where this is false, no position need be listed and no draw counts.
  std::function<bool(const Position&)> follows = [](const Position& /*position*/) { return true; };

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Position& position(std::size_t number) const { return nodes_.at(number).position; }

  void list(const Position& position, const Place& place) {
    require<Exit::limit>(size() < Game::max_positions, place, "more than the limit of ", Game::max_positions,
                         " positions");
    const bool is_new = numbers_.emplace(keys_.key(position), size()).second;
    require(is_new, place, "this position is listed already, up to symmetry");
    nodes_.push_back({position, place});
    is_visited_.push_back(false);
  }

  void walk(const Position& start, const Place& place) {
    const auto root = numbers_.find(keys_.key(start));
    require(root != numbers_.end() || !follows(start), place, "the starting position is missing");
    if (root != numbers_.end()) visit(root->second);
    for (std::size_t i = 0; i < size(); ++i)
      require(is_visited_[i], nodes_[i].place, "no play reaches this position");
  }

 private:
  struct Node {
    Position position;
    Place place;
  };

  void visit(std::size_t number) {
    if (is_visited_[number]) return;
    is_visited_[number] = true;
    const Node& node = nodes_[number];
    game_.for_each_move(node.position, [&](auto move) {
      Position next = node.position;
      if (const std::optional<Fate> fate = play_round(game_, strategy_, next, move)) {
        if (fate != Fate::draws || follows(next)) observer_.on_ending({*fate, next.length, node.place, number});
      } else if (const auto listed = numbers_.find(keys_.key(next)); listed != numbers_.end()) {
        visit(listed->second);
        observer_.on_link(number, listed->second);
      } else {
        const bool is_missing = follows(next);
        require(!is_missing, node.place, "missing branch: no answer to ", is_missing ? game_.name(move) : "",
                " in position ", number);
      }
    });
  }

  const Game& game_;
  const Strategy& strategy_;
  Keys& keys_;
  const Observer& observer_;
  std::deque<Node> nodes_;        // numbered from 0, as they are listed
  std::vector<bool> is_visited_;  // apart from the nodes, so that a second visit misses no cache
  std::unordered_map<typename Keys::Key, std::size_t> numbers_;
};

}  // namespace checker
