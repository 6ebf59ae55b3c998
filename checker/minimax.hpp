// The checker's own plain search, which finds the winner's moves where a book has none. It keeps no table and
// uses no symmetry. The two players of a game are 0, who moves first, and 1.
//
//   Game  `any_move` gives a visitor each move and the position after it, until one visit returns true. A
//         position without a move is the end of the game, and has a `fate` for each player. `mover` says
//         whose turn it is. `is_worth_ordering` and `count_moves` only decide which move is tried first.
#pragma once

#include "checker/walker.hpp"

namespace checker {

// What a strategy must get for its player: a win, or at least a draw.
struct Aim {
  std::size_t player;
  Fate fate;

  [[nodiscard]] bool is_met_by(Fate result) const { return result == Fate::wins || result == fate; }
};

template <class Game>
class Minimax {
 public:
  using Position = typename Game::Position;

  Minimax(const Game& game, Aim aim, const Place& place) : game_(game), aim_(aim), place_(place) {}

  // At the player's turn some move must reach the aim, and at the opponent's every move.
  bool reaches_aim(const Position& position) {
    const bool chooses = game_.mover(position) == aim_.player;
    bool has_move = false;
    const auto decides = [&](const Position& next) {
      has_move = true;
      return reaches_aim(next) == chooses;
    };
    const bool is_decided = game_.is_worth_ordering(position) ? any_by_fewest_replies(position, decides)
                                                              : any_successor(position, decides);
    return has_move ? is_decided == chooses : aim_.is_met_by(game_.fate(position, aim_.player));
  }

 private:
  template <class Visit>
  bool any_successor(const Position& position, Visit visit) {
    return game_.any_move(position, [&](auto /*move*/, const Position& next) {
      ++made_;
      require<Exit::limit>(made_ <= game_.search_limit(), place_,
                           "the book is too thin here: the search below it passes its limit of ",
                           game_.search_limit(), " positions");
      return visit(next);
    });
  }

  template <class Visit>
  bool any_by_fewest_replies(const Position& position, Visit visit) {
    std::vector<Position> successors;
    std::vector<std::pair<std::size_t, std::size_t>> order;  // the replies to each, and its index
    successors.reserve(game_.count_moves(position));
    order.reserve(successors.capacity());
    any_successor(position, [&](const Position& next) {
      order.emplace_back(game_.count_moves(next), successors.size());
      successors.push_back(next);
      return false;
    });
    std::ranges::sort(order);
    return std::ranges::any_of(order, [&](const auto& entry) { return visit(successors[entry.second]); });
  }

  const Game& game_;
  Aim aim_;
  const Place& place_;
  std::size_t made_ = 0;
};

}  // namespace checker
