// One thread of a search by cards.
//
// It is a depth-first proof-number search that can prove only X's wins. After X's move, the cards that hold
// leave O a few replies, and the cost of the move is the sum of theirs. If none holds, O passes first, which
// gives one. Every move of X's multiplies the cost, so short wins are found first, and make small cards.
#pragma once

#include "encoder/positional/plane/card_stock.hpp"
#include "encoder/positional/plane/region_position.hpp"

namespace pairproof::positional {

class CardSearcher {
 public:
  static constexpr std::size_t visits_between_polls = 1024;
  using Poll = std::function<bool(std::size_t visits)>;  // whether to go on

  // In the order of X's moves, a line without a stone has `empty_line_weight`, where one with one stone has 2.
  // The estimates take at most `memory` bytes.
  CardSearcher(CardStock& stock, const std::vector<Shape>& lines, const std::optional<Box>& board,
               float empty_line_weight, std::size_t memory);

  void resume(const std::vector<CostEstimate>& saved);
  // Goes on until it has looked at so many positions in all. Returns a card that needs no stone, if it finds
  // one.
  std::optional<PlacedCard> run(std::size_t visits, Poll poll);

  [[nodiscard]] std::size_t open_first_replies() const { return first_replies_; }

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
  [[nodiscard]] float cost_of(std::uint64_t key, int weight) const;
  Verdict give_up(std::uint64_t key, float cost, std::size_t visits_before);
  void remember(const CostEstimate& estimate);
  void make_room(std::size_t estimates);

  CardStock& stock_;
  float empty_line_weight_;
  std::size_t most_estimates_;
  RegionPosition position_;
  Cells square_;
  std::vector<CostEstimate> estimates_;  // by the low bits of a key; the latest stays
  std::vector<PlacedCard> threats_;      // of the position at hand
  std::size_t moves_ = 0;                // of X's, that led to it
  std::size_t first_replies_ = 0;        // that are still open
  std::size_t visits_ = 0, max_visits_ = 0;
  Poll poll_;
};

}  // namespace pairproof::positional
