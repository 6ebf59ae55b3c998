// A census counts how all the mirror strategies of a game fare. A family says how its evidence settles them.
#pragma once

#include "checker/mirror.hpp"

namespace checker {

struct InvolutionClass {
  Permutation least;  // its first member, in lexicographic order
  std::uint64_t size = 0;
};

// All involutions without fixed points, in their classes under g -> s g s^-1 for s in `group`. The classes are
// in the order of their first members.
std::vector<InvolutionClass> involution_classes(const std::vector<Permutation>& group);

// How many such involutions there are: 1 * 3 * ... * (size - 1).
constexpr std::uint64_t involution_count(std::size_t size) {
  return size == 0 ? 1 : (size - 1) * involution_count(size - 2);
}

struct Tally {
  std::uint64_t always_win = 0, can_be_drawn = 0, lose = 0;

  void add_safe(bool has_draw, std::uint64_t members) { (has_draw ? can_be_drawn : always_win) += members; }
  [[nodiscard]] std::uint64_t safe() const { return always_win + can_be_drawn; }
  friend bool operator==(const Tally&, const Tally&) = default;
};

// What the evidence has shown. Each safe class has one tree.
struct Counts {
  Tally strategies, classes;
  std::uint64_t plays = 0;
};

// For each ending in the tree of a safe class: refuses a loss, and notes a draw.
void observe_safe(const Ending& ending, bool& has_draw);

// Reads the tally of the strategies, and then that of the classes if the line has one.
Claim read_census_claim(const Line& line, std::vector<std::string> preamble, std::size_t cells,
                        const std::function<Counts(Reader&)>& count);

}  // namespace checker
