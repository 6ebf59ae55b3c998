#include "checker/quarto/symmetry.hpp"

#include <algorithm>
#include <numeric>

namespace checker::quarto {
namespace {

Permutation compose(const Permutation& outer, Permutation inner) {
  for (std::size_t& element : inner) element = outer[element];
  return inner;
}

// All products of some permutations.
struct Group {
  std::set<Permutation> elements;
  std::vector<Permutation> generators;

  void add(const Place& where, const Permutation& generator) {
    require(!elements.contains(generator), where, "this symmetry follows from those before it");
    generators.push_back(generator);
    for (std::vector<Permutation> todo(elements.begin(), elements.end()); !todo.empty();) {
      const Permutation element = std::move(todo.back());
      todo.pop_back();
      for (const Permutation& factor : generators) {
        const auto [product, is_new] = elements.insert(compose(factor, element));
        if (is_new) todo.push_back(*product);
      }
    }
  }
};

// The words after "traits" are the images of a, b, ...: `b a' c d` sends a to b, and b to a'.
Permutation read_renaming(const Game& game, const Line& line) {
  Permutation letters;
  Set flips = 0;
  for (std::size_t i = 1; i < line.words.size(); ++i) {
    const std::string& word = line.words[i];
    letters.push_back(static_cast<std::size_t>(word[0] - 'a'));
    require(letters.back() < game.traits && (word.size() == 1 || word.substr(1) == "'"), line, word,
            " is not a trait");
    if (word.size() > 1) flips |= only(game.traits - 1 - letters.back());
  }
  require(std::ranges::is_permutation(letters, identity(game.traits)), line,
          "a renaming must name each trait once");
  return rename_traits(letters, flips);
}

// Ignored traits decide nothing if the reply's other traits do not depend on them either.
Set traits_that_never_matter(const Game& game, const Strategy& strategy) {
  for (const Piece piece : game.pieces()) {
    if (((strategy.theta[piece] ^ strategy.theta[piece & ~game.ignored]) & ~game.ignored) != 0) return 0;
  }
  return game.ignored;
}

}  // namespace

Permutation identity(std::size_t size) {
  Permutation map(size);
  std::iota(map.begin(), map.end(), 0);
  return map;
}

Set image(const Permutation& map, Set set) {
  Set result = 0;
  for (const std::size_t element : Members<>{set}) result |= only(map[element]);
  return result;
}

bool commute(const Permutation& a, const Permutation& b) { return compose(a, b) == compose(b, a); }

Permutation rename_traits(const Permutation& letters, Set flips) {
  const std::size_t last = letters.size() - 1;
  Permutation map(only(letters.size()), flips);
  for (std::size_t piece = 0; piece < map.size(); ++piece) {
    for (std::size_t letter = 0; letter <= last; ++letter) {
      if (has(piece, last - letter)) map[piece] ^= only(last - letters[letter]);
    }
  }
  return map;
}

bool keeps_ignored_traits(const Game& game, const Permutation& pieces) {
  return (pieces[game.ignored] ^ pieces[0]) == game.ignored;
}

Reducer::Reducer(const Game& game, const Strategy& strategy, Reader& in,
                 const std::function<void(const Symmetry&, const Place&)>& also_test)
    : first_cells_(strategy.first_cells()) {
  const Permutation none = identity(game.size());
  Group of_cells{{none}, {}};
  Group of_pieces = of_cells;
  while (in.at("symmetry")) {
    const Line line = in.take("symmetry");
    const bool moves_cells = line.choice(0, "cells", "traits");
    const Symmetry symmetry = moves_cells ? Symmetry{game.board.read_symmetry(line, 1), none}
                                          : Symmetry{none, read_renaming(game, line)};
    require(commute(symmetry.cells, strategy.f), line, "false symmetry: it does not commute with f");
    require(commute(symmetry.pieces, strategy.theta), line, "false symmetry: it does not commute with theta");
    also_test(symmetry, line);
    if (moves_cells) {
      of_cells.add(line, symmetry.cells);
    } else {
      of_pieces.add(line, symmetry.pieces);
    }
  }

  for (const Permutation& map : of_cells.elements) {
    for (Cell& cell : views_.emplace_back(first_cells_)) cell = Cell{map[cell]};
  }
  const Set erased = traits_that_never_matter(game, strategy);
  std::set<Permutation> renamings;
  for (Permutation map : of_pieces.elements) {
    for (std::size_t& piece : map) piece &= ~erased;
    renamings.insert(map);
  }
  lower_.resize(game.size());
  for (const Piece piece : game.pieces()) {
    const std::size_t least =
        std::ranges::min(renamings, {}, [&](const Permutation& map) { return map[piece]; })[piece];
    for (const Permutation& map : renamings) {
      if (map[piece] == least) lower_[piece].push_back(map);
    }
  }
}

// The least key of an image of the position.
Key Reducer::key(const Position& position) const {
  if (position.filled == 0) return {0, 0};
  Key least{UINT32_MAX, UINT32_MAX};
  for (const Cells& view : views_) {
    std::uint32_t pairs = 0;
    for (std::size_t pair = 0; pair < view.size(); ++pair)
      pairs |= (has(position.filled, view[pair]) ? 1U : 0U) << pair;
    if (pairs > least.pairs) continue;
    for (const Permutation& renaming : lower_[position.on(view[lowest(pairs)])]) {
      std::uint32_t pieces = 0;
      for (const std::size_t pair : Members<>{pairs}) {
        pieces = pieces * 0x10 + static_cast<std::uint32_t>(renaming[position.on(view[pair])]);
      }
      least = std::min(least, Key{pairs, pieces});
    }
  }
  return least;
}

}  // namespace checker::quarto
