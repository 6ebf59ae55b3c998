#include "encoder/positional/shortening/rings.hpp"

#include <algorithm>
#include <array>

namespace pairproof::positional {
namespace {

constexpr std::size_t most_lines = 32;  // since each needs nearly two cells
constexpr std::size_t longest_ring = 4;

// Cells for lines, by matching. A line in a ring has its crossings, and may go without its third cell in place
// of any other line of that ring.
class CellSharing {
 public:
  explicit CellSharing(const std::vector<Mask>& lines) : size_(lines.size()) {
    std::ranges::copy(lines, cells_.begin());
    for (std::size_t line = 0; line < size_; ++line) lacks_.at(line) = 2;
  }

  // Returns how many cells the lines then lack.
  std::size_t match() {
    std::size_t shortage = 0;
    crowded_ = 0;
    for (std::size_t line = 0; line < size_; ++line) {
      while (lacks_[line] > 0) {
        Mask seen = 0;
        if (!find_cell(line, seen)) {
          crowded_ |= seen;
          break;
        }
        --lacks_[line];
      }
      shortage += lacks_[line];
    }
    return shortage;
  }

  void add_ring(const std::vector<std::size_t>& ring) {
    Mask members = 0;
    Mask crossings = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      members |= bit(ring[i]);
      crossings_[ring[i]] = cells_[ring[i]] & (cells_[ring[(i + 1) % ring.size()]] |
                                               cells_[ring[(i + ring.size() - 1) % ring.size()]]);
      crossings |= crossings_[ring[i]];
    }
    for (std::size_t line = 0; line < size_; ++line) {
      const Mask lost = contains(members, line) ? taken_[line] : taken_[line] & crossings;
      cells_[line] &= ~crossings;
      taken_[line] &= ~lost;
      used_ &= ~lost;
      lacks_[line] = static_cast<std::uint8_t>(contains(members, line) ? 1 : lacks_[line] + count(lost));
      if (contains(members, line)) ring_[line] = members;
    }
  }

  // Those lines outside the rings that compete for too few cells.
  [[nodiscard]] Mask crowded() const {
    Mask lines = crowded_;
    for (const std::size_t line : Members<>{crowded_}) lines &= ring_[line] == 0 ? ~Mask{0} : ~bit(line);
    return lines;
  }
  [[nodiscard]] Mask cells(std::size_t line) const { return cells_[line]; }
  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] std::vector<Mask> sets() const {
    std::vector<Mask> sets;
    for (std::size_t line = 0; line < size_; ++line) sets.push_back(crossings_[line] | taken_[line]);
    return sets;
  }

 private:
  // `seen` has the lines that were asked to make room.
  bool find_cell(std::size_t line, Mask& seen) {
    seen |= bit(line);
    if (const Mask free = cells_[line] & ~used_; free != 0) {
      taken_[line] |= bit(first(free));
      used_ |= bit(first(free));
      return true;
    }
    const Mask excused = ring_[line] & excused_;
    if (ring_[line] != 0 && (excused == 0 || ((excused & seen) == 0 && find_cell(first(excused), seen)))) {
      excused_ = (excused_ & ~excused) | bit(line);
      return true;
    }
    for (std::size_t other = 0; other < size_; ++other) {
      const Mask wanted = cells_[line] & taken_[other];
      if (wanted == 0 || contains(seen, other) || !find_cell(other, seen)) continue;
      taken_[other] &= ~bit(first(wanted));
      taken_[line] |= bit(first(wanted));
      return true;
    }
    return false;
  }

  std::size_t size_;
  // By line:
  std::array<Mask, most_lines> cells_{}, taken_{}, crossings_{};
  std::array<Mask, most_lines> ring_{};  // the lines of its ring
  std::array<std::uint8_t, most_lines> lacks_{};
  Mask used_ = 0;                   // cells
  Mask excused_ = 0, crowded_ = 0;  // lines
};

class RingSearch {
 public:
  explicit RingSearch(std::size_t& work) : work_(work) {}

  // Each ring must lower the shortage.
  std::optional<std::vector<Mask>> cover(const CellSharing& sharing, std::size_t shortage, Mask firsts) {
    if (shortage == 0) return sharing.sets();
    for (const std::size_t line : Members<>{sharing.crowded() & firsts}) {
      std::vector<std::size_t> path{line};
      if (auto sets = extend(sharing, shortage, path, 0)) return sets;
    }
    return std::nullopt;
  }

 private:
  // A ring starts with its lowest line, and goes on with the lower of that line's neighbours.
  std::optional<std::vector<Mask>> extend(const CellSharing& sharing, std::size_t shortage,
                                          std::vector<std::size_t>& path, Mask crossings) {
    constexpr std::size_t shortest_ring = 3;
    const Mask later = ~(2 * bit(path[0]) - 1);
    const auto crossing_with = [&](std::size_t line) {
      const Mask shared = sharing.cells(path.back()) & sharing.cells(line);
      return at_most_one(shared) ? shared & ~crossings : 0;
    };
    if (path.size() >= shortest_ring && path[1] < path.back() && crossing_with(path[0]) != 0) {
      work_ += 2 * sharing.size();
      CellSharing with_ring = sharing;
      with_ring.add_ring(path);
      const std::size_t left = with_ring.match();
      if (auto sets = left < shortage ? cover(with_ring, left, later) : std::nullopt) return sets;
    }
    for (const std::size_t line : Members<>{path.size() < longest_ring ? sharing.crowded() & later : 0}) {
      const Mask crossing = crossing_with(line);
      if (crossing == 0 || std::ranges::count(path, line) > 0) continue;
      path.push_back(line);
      if (auto sets = extend(sharing, shortage, path, crossings | crossing)) return sets;
      path.pop_back();
    }
    return std::nullopt;
  }

  std::size_t& work_;
};

}  // namespace

bool bundle_lines(std::vector<Mask>& lines) {
  bool is_exact = true;
  for (const Mask line : lines)
    is_exact =
        is_exact && std::ranges::count_if(lines, [&](Mask other) { return !at_most_one(line & other); }) <= 2;
  std::vector<Mask> bundles;
  for (const Mask line : lines) {
    const auto met = std::ranges::find_if(bundles, [&](Mask bundle) { return !at_most_one(bundle & line); });
    if (met == bundles.end()) {
      bundles.push_back(line);
    } else {
      *met &= line;
    }
  }
  lines = std::move(bundles);
  return is_exact;
}

std::optional<std::vector<Mask>> cover_by_rings(const std::vector<Mask>& lines, std::size_t rings,
                                                std::size_t& work) {
  if (lines.size() > most_lines) return std::nullopt;
  CellSharing sharing(lines);
  work += lines.size();
  const std::size_t shortage = sharing.match();
  if (shortage > rings) return std::nullopt;
  return RingSearch(work).cover(sharing, shortage, ~Mask{0});
}

}  // namespace pairproof::positional
