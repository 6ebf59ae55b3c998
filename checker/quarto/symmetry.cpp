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
            " is no trait");
    if (word.size() > 1) flips |= only(game.traits - 1 - letters.back());
  }
  require(std::ranges::is_permutation(letters, identity(game.traits)), line,
          "a renaming names each trait once");
  return rename_traits(letters, flips);
}

// Ignored traits decide nothing if the reply's other traits do not depend on them either.
Set traits_that_never_matter(const Game& game, const Strategy& strategy) {
  for (Piece piece = 0; piece < game.size(); ++piece) {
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
  for (; set != 0; set &= set - 1) result |= only(map[lowest(set)]);
  return result;
}

bool commute(const Permutation& a, const Permutation& b) { return compose(a, b) == compose(b, a); }

Permutation rename_traits(const Permutation& letters, Set flips) {
  const std::size_t last = letters.size() - 1;
  Permutation map(only(letters.size()), flips);
  for (Piece piece = 0; piece < map.size(); ++piece) {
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
                 const std::function<void(const Symmetry&, const Place&)>& also_test) {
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
    moves_cells ? of_cells.add(line, symmetry.cells) : of_pieces.add(line, symmetry.pieces);
  }

  for (Cell cell = 0; cell < game.size(); ++cell) {
    if (cell < strategy.f[cell]) first_cells_.push_back(cell);
  }
  for (const Permutation& map : of_cells.elements) views_.push_back(compose(map, first_cells_));
  const Set erased = traits_that_never_matter(game, strategy);
  std::set<Permutation> renamings;
  for (Permutation map : of_pieces.elements) {
    for (Piece& piece : map) piece &= ~erased;
    renamings.insert(map);
  }
  lower_.resize(game.size());
  for (Piece piece = 0; piece < game.size(); ++piece) {
    const Piece least =
        std::ranges::min(renamings, {}, [&](const Permutation& map) { return map[piece]; })[piece];
    for (const Permutation& map : renamings) {
      if (map[piece] == least) lower_[piece].push_back(map);
    }
  }
}

// The least image, written as the set of filled pairs and then four bits for the piece on each.
std::uint64_t Reducer::key(const Position& position) const {
  if (position.filled == 0) return 0;
  std::uint64_t least = ~std::uint64_t{0};
  for (const Cells& view : views_) {
    Set pairs = 0;
    for (std::size_t pair = 0; pair < view.size(); ++pair)
      pairs |= (position.filled >> view[pair] & 1U) << pair;
    if (pairs > least >> 32) continue;
    for (const Permutation& renaming : lower_[position.pieces[view[lowest(pairs)]]]) {
      std::uint64_t pieces = 0;
      for (Set rest = pairs; rest != 0; rest &= rest - 1) {
        pieces = pieces << 4 | renaming[position.pieces[view[lowest(rest)]]];
      }
      least = std::min(least, pairs << 32 | pieces);
    }
  }
  return least;
}

}  // namespace checker::quarto
