#include "encoder/placement/search/room.hpp"

#include <map>

#include "encoder/game_graph/position_table.hpp"

namespace pairproof::placement {
namespace {

// A value is at most the number of cells, since each move takes one. Larger components gain little on Cram.
constexpr std::size_t max_valued_cells = 12;
constexpr std::size_t cached_values = 1U << 18;

}  // namespace

Mask Room::Shifts::starts_touching(Mask cells) const {
  Mask touching = 0;
  for (const std::size_t offset : Members<>{pattern}) touching |= cells >> offset;
  return touching;
}

Mask Room::Shifts::cells_of(Mask some_starts) const {
  Mask cells = 0;
  for (const std::size_t offset : Members<>{pattern}) cells |= some_starts << offset;
  return cells;
}

Room::Room(const SmallGame& game, const Group& symmetries)
    : is_impartial_(game.covers[0].spots == game.covers[1].spots && game.alternates() &&
                    game.stuck == Outcome::loses) {
  for (const std::size_t player : {0U, 1U}) {
    std::map<Mask, Mask> starts;
    for (const Cells& spot : game.covers[player].spots) starts[mask_of(spot) >> spot[0]] |= bit(spot[0]);
    for (const auto& [pattern, cells] : starts) shifts_[player].push_back({pattern, cells});
  }
  if (!decides_winner(game)) return;
  if (is_impartial_) values_ = std::vector<std::atomic<std::uint64_t>>(cached_values);
  for (const Permutation& symmetry : symmetries) {
    ByteImages& images = images_.emplace_back((symmetry.size() + 7) / 8);
    for (std::size_t cell = 0; cell < symmetry.size(); ++cell) {
      for (Mask byte = 0; byte < 256; ++byte)
        images[cell / 8][byte] |= contains(byte, cell % 8) ? bit(symmetry[cell]) : 0;
    }
  }
}

Mask Room::coverable(Mask empty) const {
  Mask room = 0;
  for (std::size_t player = 0; player < (is_impartial_ ? 1U : 2U); ++player) {
    for (const Shifts& shifts : shifts_[player]) room |= shifts.cells_of(shifts.starts_in(empty));
  }
  return room;
}

// The cells that overlapping free spots join to the first.
Mask Room::first_component(Mask room) const {
  Mask component = bit(first(room));
  for (Mask before = 0; before != component;) {
    before = component;
    for (const Shifts& shifts : shifts_[0])
      component |= shifts.cells_of(shifts.starts_in(room) & shifts.starts_touching(component));
  }
  return component;
}

// The least value that no move leads to, where that of several components is the exclusive or of theirs.
std::uint64_t Room::grundy_value(Mask component) const {
  const std::uint64_t hashed = scrambled(component);
  std::atomic<std::uint64_t>& slot = values_[hashed % cached_values];
  if (const std::uint64_t known = slot.load(std::memory_order_relaxed); known >> 8 == hashed >> 8)
    return known & 255U;
  Mask reached = 0;
  for (const Shifts& shifts : shifts_[0]) {
    for (const std::size_t start : Members<>{shifts.starts_in(component)}) {
      std::uint64_t sum = 0;
      for (Mask left = coverable(component & ~(shifts.pattern << start)); left != 0;) {
        const Mask part = first_component(left);
        sum ^= grundy_value(part);
        left &= ~part;
      }
      reached |= bit(sum);
    }
  }
  slot.store(hashed >> 8 << 8 | first(~reached), std::memory_order_relaxed);
  return first(~reached);
}

// A cell that no piece can cover is as good as filled. In an impartial game the small components count only by
// their value, as Sprague and Grundy showed.
std::uint64_t Room::hash(Mask empty) const {
  Mask room = coverable(empty);
  std::uint64_t sum = 0;
  for (Mask left = is_impartial_ ? room : 0; left != 0;) {
    const Mask part = first_component(left);
    left &= ~part;
    if (count(part) > max_valued_cells) continue;
    sum ^= grundy_value(part);
    room &= ~part;
  }
  Mask least = room;
  for (const ByteImages& images : images_) {
    Mask moved = 0;
    for (std::size_t byte = 0; byte < images.size(); ++byte) moved |= images[byte][room >> 8 * byte & 255U];
    least = std::min(least, moved);
  }
  return scrambled(scrambled(least) + sum);
}

}  // namespace pairproof::placement
