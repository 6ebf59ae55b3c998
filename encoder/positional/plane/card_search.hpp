// Looks for Maker's win on the plane, and keeps each win that it meets as a card.
//
// The time to a win depends on the order of X's moves, wildly and in a way that differs from game to game. So
// each thread has an order of its own, and all use each other's cards.
#pragma once

#include "encoder/positional/plane/card_searcher.hpp"

namespace pairproof::positional {

class CardSearch {
 public:
  // The game's name and its lines, which must suit cards. X's first stone is on the origin, and `board` has the
  // cells, unless the game is on the whole plane. Of the plan it uses the threads, the memory, the report and
  // the journals.
  CardSearch(const std::string& game, const std::vector<Shape>& lines, const std::optional<Box>& board,
             Deadline deadline, SearchPlan plan);

  // Goes on until it has looked at so many positions in all. Returns a card that needs no stone, if it finds
  // one.
  std::optional<std::uint32_t> run(std::size_t visits);

  [[nodiscard]] const CardLibrary& library() const { return stock_.library(); }

 private:
  void poll(std::size_t thread, std::size_t visits) const;

  Deadline deadline_;
  SearchPlan plan_;
  CardStock stock_;
  std::deque<CardSearcher> searchers_;
};

}  // namespace pairproof::positional
