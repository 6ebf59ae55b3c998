// Looks for Maker's win on the plane, and keeps each win that it meets as a card.
//
// It is a depth-first proof-number search that can prove only X's wins. After X's move, the cards that hold
// leave O a few replies, and the cost of the move is the sum of theirs. If none holds, O passes first, which
// gives one. Every move of X's multiplies the cost, so short wins are found first, and make small cards.
#pragma once

#include "encoder/positional/cards/saved_cards.hpp"
#include "encoder/positional/plane/region_position.hpp"
#include "encoder/positional/search/plan.hpp"

namespace pairproof::positional {

class CardSearch {
 public:
  // The game's name and its lines, which must suit cards. X's first stone is on the origin, and `board` has the
  // cells, unless the game is on the whole plane. Of the plan it uses the memory, the report and the journals.
  CardSearch(const std::string& game, const std::vector<Shape>& lines, const std::optional<Box>& board,
             Deadline deadline, SearchPlan plan);

  // Goes on until it has looked at so many positions in all. Returns a card that needs no stone, if it finds
  // one.
  std::optional<std::uint32_t> run(std::size_t visits);

  [[nodiscard]] const CardLibrary& library() const { return library_; }

 private:
  struct Verdict {
    std::optional<PlacedCard> win;  // a card that holds before X's move
    float cost = 0;                 // or else what a proof is thought to cost
  };
  struct Option {
    std::optional<RegionCell> cell;  // none for a pass
    float cost = 0;
  };

  // Each returns when X has won, or the cost has reached `limit`.
  Verdict attack(float limit);
  Verdict defend(RegionCell move, float limit);
  Verdict after_reply(std::optional<RegionCell> reply, float limit);

  [[nodiscard]] std::vector<Option> attacks() const;
  std::vector<Option> open_replies(RegionCell move);  // of O, which no card answers
  PlacedCard make_card(RegionCell move);
  [[nodiscard]] float cost_of(std::uint64_t key, int weight) const;
  Verdict give_up(std::uint64_t key, float cost, std::size_t visits_before);
  void remember(const CostEstimate& estimate);
  void make_room(std::size_t estimates);
  void poll();

  Deadline deadline_;
  SearchPlan plan_;
  CardLibrary library_;
  RegionPosition position_;
  Cells square_;
  std::vector<CostEstimate> estimates_;  // by the low bits of a key; the latest stays
  std::vector<PlacedCard> threats_;      // of the position at hand
  std::size_t moves_ = 0;                // of X's, that led to it
  std::size_t first_replies_ = 0;        // that are still open
  std::size_t visits_ = 0, max_visits_ = 0;
  std::optional<SavedCards> saved_;
};

}  // namespace pairproof::positional
