#include "encoder/quarto/search/careful_game.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/game_graph/position_table.hpp"
#include "encoder/quarto/rules/symmetry.hpp"

namespace pairproof::quarto {
namespace {

constexpr std::size_t lanes = 16;

template <class Map>
Mask mapped(const Map& map, Mask cells) {
  return Mask{map[0][cells & 255U]} | map[1][cells >> 8 & 255U];
}

}  // namespace

CarefulGame::CarefulGame(const Game& rules)
    : rules_(rules),
      twist_(rules.has_twist()),
      has_many_lines_(rules.lines().size() > lanes),
      symmetries_(symmetries_of(rules).cells),
      best_maps_(rules.all() + 1) {
  for (const Cell cell : rules.board().cells()) {
    for (std::size_t line = 0; line < 2 * lanes; ++line)
      off_[cell][line / lanes][line % lanes] =
          line < rules.lines().size() && contains(rules.lines()[line], cell) ? 0 : 255;
  }
  for (const Piece piece : rules.pieces()) {
    values_[piece] += static_cast<std::uint8_t>(rules.values_of(piece));
    for (const std::size_t trait : Members<>{piece}) spread_[piece] |= bit(max_tree_cells * trait);
    for (std::size_t some = 0; some < pieces_with_.size(); ++some) {
      if ((some & rules.values_of(piece)) != 0) pieces_with_[some] |= static_cast<std::uint16_t>(bit(piece));
    }
  }
  for (const Permutation& symmetry : symmetries_) {
    MaskMap& map = mask_maps_.emplace_back();
    for (Mask byte = 0; byte < 256; ++byte) {
      for (std::size_t half = 0; half < 2; ++half)
        map[half][byte] = static_cast<std::uint16_t>(image(symmetry, byte << 8 * half & rules.all()));
    }
  }
  for (Mask filled = 0; filled < best_maps_.size(); ++filled) {
    Mask least = ~Mask{0};
    for (std::size_t i = 0; i < mask_maps_.size(); ++i) {
      const Mask cells = mapped(mask_maps_[i], filled);
      if (cells < least) best_maps_[filled].clear();
      least = std::min(least, cells);
      if (cells == least) best_maps_[filled].push_back(static_cast<std::uint16_t>(i));
    }
  }
}

CarefulGame::Position CarefulGame::start() const { return position_after({}, Piece(0)); }

CarefulGame::Position CarefulGame::position_after(const Play& placed, Piece hand) const {
  const auto all = static_cast<std::uint16_t>(rules_.all());
  Position position{{~Lanes{}, ~Lanes{}},
                    {},
                    0,
                    all,
                    all,
                    static_cast<std::uint8_t>(hand),
                    twist_,
                    static_cast<std::uint8_t>(rules_.size())};
  for (std::size_t line = 0; line < rules_.lines().size(); ++line)
    position.gaps[line / lanes][line % lanes] = static_cast<std::uint8_t>(count(rules_.lines()[line]));
  Mask used = twist_ ? bit(hand) : 0;
  for (const Move move : placed) {
    position = with_piece(position, move.cell, move.piece);
    used |= bit(move.piece);
  }
  position.unused = static_cast<std::uint16_t>(all & ~used);
  return position;
}

// Up to renamings and flips of traits, a position is its filled cells and the ways in which the traits divide
// them. Of each two parts it takes the one without the piece in hand, or else the lesser.
std::uint64_t CarefulGame::key(const Position& position) const {
  const Mask filled = rules_.all() & ~Mask{position.empty};
  const std::vector<std::uint16_t>& best = best_maps_[filled];
  const Mask cells = mapped(mask_maps_[best[0]], filled);
  std::uint64_t least = ~std::uint64_t{0};
  for (const std::uint16_t index : best) {
    std::uint64_t sum = 0;  // which does not depend on the order of the traits
    for (std::size_t trait = 0; trait < rules_.traits(); ++trait) {
      const Mask primed = mapped(mask_maps_[index], position.primed >> max_tree_cells * trait);
      const bool takes_rest = twist_ ? contains(position.hand, trait) : (primed ^ cells) < primed;
      sum += scrambled((takes_rest ? primed ^ cells : primed) << max_tree_cells | cells);
    }
    least = std::min(least, sum);
  }
  return scrambled(least);
}

std::string CarefulGame::word(Move move) const {
  return fmt::format("{},{:x}", rules_.board().names[move.cell], std::size_t{move.piece});
}

Move CarefulGame::move_of(const Word& word) const {
  return {read_cell(rules_.board(), {word.text.substr(0, word.text.find(',')), word.origin}),
          Piece(std::stoul(word.text.substr(word.text.size() - 1), nullptr, 16))};
}

std::string CarefulGame::symmetry_lines() const {
  std::string text;
  for (const Permutation& map : symmetries_) {
    if (map != identity(map.size()))
      text += "symmetry " + rules_.board().list(Cells(map.begin(), map.end())) + "\n";
  }
  return text;
}

}  // namespace pairproof::quarto
