// A tree of Quarto: some symmetries, and the positions for the walker. Each symmetry is tested: it keeps the
// lines and traits that win and it commutes with the strategy, so it maps plays to plays with the same ending.
// So do the products of such symmetries.
#pragma once

#include "checker/quarto/rules.hpp"

namespace checker::quarto {

inline constexpr std::size_t max_tree_cells = 16;  // above it there are no trees or steps

inline constexpr std::string_view hexadecimal = "0123456789abcdef";

// All the maps whose rank is least.
template <class Rank>
std::vector<const Permutation*> least_by(const std::set<Permutation>& maps, Rank rank) {
  const auto least = rank(*std::ranges::min_element(maps, {}, rank));
  std::vector<const Permutation*> found;
  for (const Permutation& map : maps) {
    if (rank(map) == least) found.push_back(&map);
  }
  return found;
}

// The renaming that sends a, b, ... to the traits `letters` (0 for a), and then flips the traits `flips`.
Permutation rename_traits(const Permutation& letters, Set flips);

// The plays that a tree has to follow: all of them, except in a step of a case analysis.
struct Scope {
  std::function<bool(const Position&)> follows = [](const Position& /*position*/) { return true; };
  std::function<void(const Symmetry&, const Place&)> test_symmetry = [](const Symmetry&, const Place&) {};
  Set erased = 0;  // traits that decide nothing, so that keys leave them out
};

// Returns the number of its positions.
std::size_t check_tree(const Game& game, const Strategy& strategy, Reader& in, const Observer& observer,
                       const Scope& scope = {});

}  // namespace checker::quarto
