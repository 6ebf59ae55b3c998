// What is known of Maker's wins on the plane. A card says: if X owns these stones, O has none in this zone, and
// it is X's turn, then X wins. It holds wherever it is shifted, and however it is twisted.
//
// A line is a card, with all its cells as stones. Other cards come from one rule. Let X move, and let some
// cards then hold. O must spoil them all with one stone, so must play where all their zones meet. If X owns
// those cells too, O cannot. The rule and the word are from "Snaky in 21 Maker moves" (2026).
#pragma once

#include <deque>

#include "encoder/positional/cards/field.hpp"

namespace pairproof::positional {

// A card that is twisted, and then shifted.
struct Laid {
  std::uint32_t card = 0, twist = 0;
  Spot shift;
};

// X's move, and the cards that it gives. Each has the move among its stones.
struct Gambit {
  Spot move;
  std::vector<Laid> threats;  // none for a line
};

struct Card {
  struct Face {
    Spots stones, zone;  // the zone includes the stones
  };

  Gambit gambit;
  std::vector<Face> faces;  // by twist
  std::size_t zone_size = 0;
};

struct Stones {
  Spots x;
  Cells o;
};

class Deck {
 public:
  explicit Deck(const std::vector<Shape>& lines);

  // Whether the field has room for cards of such lines.
  static bool suits(const std::vector<Shape>& lines);

  [[nodiscard]] std::size_t size() const { return cards_.size(); }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] const Card& operator[](std::size_t number) const { return cards_[number]; }
  [[nodiscard]] const std::vector<Twist>& twists() const { return twists_; }
  [[nodiscard]] Card::Face face_of(Laid laid) const;
  [[nodiscard]] Spots zone_of(Laid laid) const;

  // The card that the rule gives for a gambit.
  [[nodiscard]] Card::Face combine(const Gambit& gambit) const;
  Laid add(Gambit gambit);
  // For a gambit from a journal: whether it is one that could be added.
  [[nodiscard]] bool is_sound(const Gambit& gambit) const;

  // Lists the cards that hold and have `stone` among their stones, and returns where all their zones meet.
  Spots find(const Stones& stones, Spot stone, std::vector<Laid>& found) const;

 private:
  // The index is a tree. Each card is in it once for each twist and stone, under the steps from that stone to
  // the others, nearest first. A `near` has a bit for each of the 64 spots around that stone that is in a zone.
  struct Branch {
    Mask near = ~Mask{0};  // of all the zones below
    Spot step;
    std::uint32_t fork = 0;
  };
  struct Leaf {
    Mask near = 0;
    Laid laid;  // with that stone on the origin
  };
  struct Fork {
    std::vector<Branch> branches;
    std::vector<Leaf> leaves;
  };
  struct Query;

  Laid add(Gambit gambit, const Card::Face& face);
  void index(Laid laid);
  void collect(const Fork& fork, Query& query) const;

  std::vector<Twist> twists_;
  Spots border_;
  std::array<std::size_t, field_spots> ranks_{};  // by distance from the origin
  std::array<Mask, field_spots> near_bits_{};
  std::deque<Card> cards_;
  std::vector<Fork> forks_{1};
  std::size_t bytes_ = 0;
};

}  // namespace pairproof::positional
