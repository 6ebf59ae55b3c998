#include "tests/support/naive_placement.hpp"

#include <algorithm>
#include <map>

namespace testing::naive {
namespace {

using pairproof::Fate;
using pairproof::Mask;
using pairproof::placement::Ends;
using pairproof::placement::Forbid;

struct Laid {
  Mask cells;
  std::size_t kind;
  bool is_mirrors;
  auto operator<=>(const Laid&) const = default;
};
using Pieces = std::vector<Laid>;

class Player {
 public:
  Player(const pairproof::placement::Rules& rules, const Mirror& mirror) : rules_(rules), mirror_(mirror) {
    for (const pairproof::Line& line : rules.board.lines) {
      Mask& cells = lines_.emplace_back();
      for (const std::size_t cell : line.cells) cells |= Mask{1} << cell;
    }
    Pieces start;
    if (mirror.opening != 0) start.push_back({mirror.opening, mirror.opening_kind, true});
    lengths.win_rate = opponent_moves(start);
  }

  Lengths lengths;

 private:
  static Pieces with(Pieces pieces, const Laid& piece) {
    pieces.push_back(piece);
    return pieces;
  }

  [[nodiscard]] bool is_legal(const Pieces& pieces, const Laid& piece) const {
    std::size_t used = 0;
    for (const Laid& other : pieces) {
      if ((other.cells & piece.cells) != 0) return false;
      if (other.kind != piece.kind) continue;
      const bool is_own = other.is_mirrors == piece.is_mirrors;
      if (is_own) ++used;
      const bool forbids =
          rules_.forbid == Forbid::both || rules_.forbid == (is_own ? Forbid::own : Forbid::opposing);
      for (const Mask line : lines_) {
        if (forbids && (line & other.cells) != 0 && (line & piece.cells) != 0) return false;
      }
    }
    return used < rules_.copies.value_or(pieces.size() + 1);
  }

  [[nodiscard]] Pieces legal_moves(const Pieces& pieces, bool is_mirrors) const {
    Pieces moves;
    for (const Mask spot : rules_.spots) {
      for (std::size_t kind = 0; kind < rules_.kinds.size(); ++kind) {
        if (is_legal(pieces, {spot, kind, is_mirrors})) moves.push_back({spot, kind, is_mirrors});
      }
    }
    return moves;
  }

  [[nodiscard]] bool has_ending_line(const Pieces& pieces) const {
    Mask filled = 0;
    for (const Laid& piece : pieces) filled |= piece.cells;
    for (const Mask line : lines_) {
      if ((filled & line) != line) continue;
      std::multiset<std::size_t> kinds;
      std::set<bool> owners;
      for (const Laid& piece : pieces) {
        if ((piece.cells & line) == 0) continue;
        kinds.insert(piece.kind);
        owners.insert(piece.is_mirrors);
      }
      const std::size_t different = std::set(kinds.begin(), kinds.end()).size();
      if (rules_.ends == Ends::full || (rules_.ends == Ends::one_owner && owners.size() == 1)) return true;
      if (rules_.ends == Ends::one_kind && different == 1) return true;
      if (rules_.ends == Ends::all_kinds_differ && different == kinds.size()) return true;
    }
    return false;
  }

  // These three return the chance that the mirror player wins against a uniform opponent.
  double end(const Pieces& pieces, Fate fate, bool of_mirror) {
    if (fate == Fate::draws) {
      lengths.draws.insert(pieces.size());
    } else {
      ((fate == Fate::wins) == of_mirror ? lengths.wins : lengths.losses).insert(pieces.size());
    }
    return fate != Fate::draws && (fate == Fate::wins) == of_mirror ? 1 : 0;
  }

  double opponent_moves(Pieces pieces) {
    std::sort(pieces.begin(), pieces.end());
    if (rates_.contains(pieces)) return rates_.at(pieces);
    if (has_ending_line(pieces)) return end(pieces, rules_.completing, true);
    const Pieces moves = legal_moves(pieces, false);
    if (moves.empty()) return end(pieces, rules_.stuck, false);
    double sum = 0;
    for (const Laid& move : moves) sum += mirror_moves(with(pieces, move));
    return rates_[pieces] = sum / static_cast<double>(moves.size());
  }

  double mirror_moves(const Pieces& pieces) {
    if (has_ending_line(pieces)) return end(pieces, rules_.completing, false);
    const Pieces moves = legal_moves(pieces, true);
    if (moves.empty()) return end(pieces, rules_.stuck, true);
    for (const Laid& move : moves) {
      if (rules_.completing == Fate::wins && has_ending_line(with(pieces, move)))
        return opponent_moves(with(pieces, move));
    }
    Laid reply{0, mirror_.theta[pieces.back().kind], true};
    for (std::size_t cell = 0; cell < mirror_.f.size(); ++cell)
      reply.cells |= (pieces.back().cells >> cell & 1U) << mirror_.f[cell];
    if (std::count(moves.begin(), moves.end(), reply) == 0) return end(pieces, Fate::loses, true);
    return opponent_moves(with(pieces, reply));
  }

  const pairproof::placement::Rules& rules_;
  const Mirror& mirror_;
  std::vector<Mask> lines_;
  std::map<Pieces, double> rates_;
};

}  // namespace

Lengths placement_plays(const pairproof::placement::Rules& rules, const Mirror& mirror) {
  return Player(rules, mirror).lengths;
}

}  // namespace testing::naive
