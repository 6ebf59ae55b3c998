#include "encoder/quarto/search/tree_text.hpp"

#include <algorithm>

namespace pairproof::quarto {
namespace {

// The number of filled pairs, and below it five bits for each pair: the piece on its first cell, or `no_piece`.
using PackedPosition = std::uint64_t;

constexpr std::size_t no_piece = 16;

std::size_t digit(PackedPosition packed, std::size_t pair, std::size_t pairs) {
  return packed >> 5 * (pairs - 1 - pair) & 31U;
}

// A line that could be left out is not written. Mirroring the board and applying theta, for one, do the
// same to every position, so a tree needs only one of them.
class GeneratorChoice {
 public:
  GeneratorChoice(const Arena& arena, const std::vector<PackedPosition>& positions, const Deadline& deadline)
      : arena_(arena), positions_(positions), deadline_(deadline), in_use_(arena.symmetries) {}

  std::vector<Permutation> needed(Group Symmetries::*side) {
    std::vector<Permutation> generators = generators_of(in_use_.*side);
    for (std::size_t i = generators.size(); i-- > 0;) {
      std::vector<Permutation> fewer = generators;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      Symmetries smaller = in_use_;
      smaller.*side = generate(fewer, arena_.game.size(), (in_use_.*side).size()).value();
      if (!has_same_classes(smaller, side)) continue;
      generators = fewer;
      in_use_ = smaller;
    }
    return generators;
  }

 private:
  // Whether one symmetry from each coset of the smaller group keeps every position in its class.
  [[nodiscard]] bool has_same_classes(const Symmetries& smaller, Group Symmetries::*side) const {
    const Canonizer canonizer(arena_.game, arena_.strategy, smaller);
    const Cells first_cells = arena_.strategy.first_cells();
    const Permutation none = identity(arena_.game.size());
    const auto key = [&](PackedPosition packed, const Permutation& map) {
      const Permutation& cells = side == &Symmetries::cells ? map : none;
      const Permutation& pieces = side == &Symmetries::cells ? none : map;
      Position position;
      for (std::size_t pair = 0; pair < first_cells.size(); ++pair) {
        const std::size_t piece = digit(packed, pair, first_cells.size());
        if (piece == no_piece) continue;
        const Move move{Cell(cells[first_cells[pair]]), Piece(pieces[piece])};
        position.put(move);
        position.put(arena_.strategy.reply(move));
      }
      return canonizer.key(position);
    };
    std::set<Permutation> tried((smaller.*side).begin(), (smaller.*side).end());
    for (const Permutation& map : in_use_.*side) {
      if (tried.contains(map)) continue;
      deadline_.check();
      if (std::ranges::any_of(positions_,
                              [&](PackedPosition packed) { return key(packed, map) != key(packed, none); }))
        return false;
      for (const Permutation& element : smaller.*side) tried.insert(compose(element, map));
    }
    return true;
  }

  const Arena& arena_;
  const std::vector<PackedPosition>& positions_;
  const Deadline& deadline_;
  Symmetries in_use_;
};

std::vector<PackedPosition> packed_positions(const Arena& arena, const MirrorTree<Move>& tree) {
  const Cells first_cells = arena.strategy.first_cells();
  std::vector<PackedPosition> positions;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    Position position;
    for (std::size_t at = node; at != 0; at = tree.nodes[at].parent) {
      position.put(tree.nodes[at].move);
      position.put(arena.strategy.reply(tree.nodes[at].move));
    }
    PackedPosition digits = 0;
    for (const Cell cell : first_cells)
      digits = digits << 5 | (contains(position.filled, cell) ? position.pieces[cell] : no_piece);
    positions.push_back(count(position.filled) / 2 << 40 | digits);
  }
  return positions;
}

}  // namespace

std::string tree_text(const Arena& arena, const MirrorTree<Move>& tree, const Deadline& deadline) {
  std::vector<PackedPosition> positions = packed_positions(arena, tree);
  GeneratorChoice choice(arena, positions, deadline);
  std::string text;
  for (const Permutation& map : choice.needed(&Symmetries::cells)) {
    text += "symmetry cells " + arena.game.board().list(Cells(map.begin(), map.end())) + "\n";
  }
  for (const Permutation& map : choice.needed(&Symmetries::pieces))
    text += "symmetry traits " + renaming_text(arena.game, map) + "\n";
  std::ranges::sort(positions);
  const std::size_t pairs = arena.game.size() / 2;
  for (const PackedPosition packed : positions) {
    text += "at ";
    for (std::size_t pair = 0; pair < pairs; ++pair) text += "0123456789abcdef."[digit(packed, pair, pairs)];
    text += '\n';
  }
  return text;
}

}  // namespace pairproof::quarto
