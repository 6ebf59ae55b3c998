#include "checker/quarto/tree.hpp"

#include <algorithm>

namespace checker::quarto {
namespace {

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

// The key of a mirrored position spells out one of its images under the products of the `symmetry` lines. Which
// image is chosen decides only how many positions merge.
class Keys {
 public:
  using Key = std::uint64_t;  // a byte for each pair of f: 0, or one more than the piece on its first cell

  Keys(const Game& game, const Strategy& strategy, const Scope& scope, Reader& in) {
    const Permutation none = identity(game.size());
    Group of_cells{{none}, {}};
    Group of_pieces = of_cells;
    while (in.at("symmetry")) {
      const Line line = in.take("symmetry");
      const bool moves_cells = line.choice(0, "cells", "traits");
      const Symmetry symmetry = moves_cells ? Symmetry{game.board.read_symmetry(line, 1), none}
                                            : Symmetry{none, read_renaming(game, line)};
      strategy.test(symmetry, line);
      scope.test_symmetry(symmetry, line);
      (moves_cells ? of_cells : of_pieces).add(line, moves_cells ? symmetry.cells : symmetry.pieces);
    }
    const Cells firsts = first_cells(strategy.f);
    for (const Permutation& map : of_cells.elements)
      views_.insert(compose(map, {firsts.begin(), firsts.end()}));
    for (Permutation map : of_pieces.elements) {
      for (std::size_t& piece : map) piece &= ~scope.erased;
      renamings_.insert(map);
    }
    for (const Piece piece : game.pieces())
      best_renamings_.push_back(least_by(renamings_, [&](const Permutation& map) { return map[piece]; }));
  }

  // Of the images with the least set of filled pairs, and the least piece on the first of them, the least.
  Key key(const Position& position) {
    if (position.filled == 0) return 0;
    const auto filled_pairs = [&](const Permutation& view) {
      Set pairs = 0;
      for (std::size_t pair = 0; pair < view.size(); ++pair)
        pairs |= has(position.filled, view[pair]) ? only(pair) : 0;
      return pairs;
    };
    std::vector<const Permutation*>& views = best_views_[position.filled];
    if (views.empty()) views = least_by(views_, filled_pairs);
    const Set pairs = filled_pairs(*views.front());
    Key least = UINT64_MAX;
    for (const Permutation* view : views) {
      for (const Permutation* renaming : best_renamings_[position.pieces[view->at(lowest(pairs))]]) {
        Key image = 0;
        for (const std::size_t pair : Members<>{pairs})
          image |= Key{1 + (*renaming)[position.pieces[(*view)[pair]]]} << 8 * pair;
        least = std::min(least, image);
      }
    }
    return least;
  }

 private:
  std::set<Permutation> views_;  // the images of the first cells of the pairs
  std::set<Permutation> renamings_;
  std::unordered_map<Set, std::vector<const Permutation*>> best_views_;  // by the filled cells
  std::vector<std::vector<const Permutation*>> best_renamings_;          // by the first piece
};

// One character a pair of cells: '.', or the piece on its earlier cell as a hexadecimal digit.
Position read_position(const Game& game, const Strategy& strategy, const Cells& pairs, const Line& line) {
  const std::string& text = line.word(0);
  require(text.size() == pairs.size(), line, "expected one character for each pair");
  Position position;
  for (std::size_t pair = 0; pair < text.size(); ++pair) {
    if (text[pair] == '.') continue;
    const Move move{pairs.at(pair), Piece{hexadecimal.find(text[pair])}};
    require(move.piece < game.size() && Game::allows(position, move), line,
            "a piece is unknown, or there twice");
    position.put(move);
    position.put(Game::image(move, strategy.f, strategy.theta));
  }
  return position;
}

}  // namespace

Permutation rename_traits(const Permutation& letters, Set flips) {
  const std::size_t last = letters.size() - 1;
  Permutation map(std::size_t{1} << letters.size(), static_cast<std::size_t>(flips));
  for (std::size_t piece = 0; piece < map.size(); ++piece) {
    for (std::size_t letter = 0; letter <= last; ++letter) {
      if (has(piece, last - letter)) map[piece] ^= only(last - letters[letter]);
    }
  }
  return map;
}

std::size_t check_tree(const Game& game, const Strategy& strategy, Reader& in, const Observer& observer,
                       const Scope& scope) {
  require(game.size() <= max_tree_cells, in.next(), "there are no trees above ", max_tree_cells, " cells");
  Keys keys(game, strategy, scope, in);
  Walker walker(game, strategy, keys, observer);
  walker.follows = scope.follows;
  const Place start = in.next();
  const Cells pairs = first_cells(strategy.f);
  while (in.at("at")) {
    const Line line = in.take("at", 1);
    walker.list(read_position(game, strategy, pairs, line), line);
  }
  walker.walk(Position{}, start);
  return walker.size();
}

}  // namespace checker::quarto
