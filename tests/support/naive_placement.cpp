#include "tests/support/naive_placement.hpp"

#include <algorithm>
#include <map>

namespace testing::naive {
namespace {

using pairproof::Mask;
using pairproof::placement::Ends;
using pairproof::placement::Forbid;
using pairproof::placement::Outcome;

struct Laid {
  Mask cells;
  std::size_t kind;
  std::size_t player;
  auto operator<=>(const Laid&) const = default;
};
using Pieces = std::vector<Laid>;

Pieces with(Pieces pieces, const Laid& piece) {
  pieces.push_back(piece);
  return pieces;
}

// 1 if the first player has won, -1 if the second has, and 0 for a draw.
int score_of(Outcome outcome, std::size_t concerned) {
  if (outcome == Outcome::draws) return 0;
  if (outcome == Outcome::first || outcome == Outcome::second) return outcome == Outcome::first ? 1 : -1;
  return (outcome == Outcome::wins) == (concerned == 0) ? 1 : -1;
}

class Referee {
 public:
  explicit Referee(const pairproof::placement::Rules& rules) : rules_(rules) {
    for (const pairproof::Line& line : rules.board.lines) lines_.push_back(bits_of(line.cells));
    while (order_.size() <= rules.board.size()) {
      for (const std::size_t player : {0U, 1U}) order_.insert(order_.end(), rules.turns.at(player), player);
    }
  }

  [[nodiscard]] Pieces legal_moves(const Pieces& pieces, std::size_t enough = SIZE_MAX) const {
    const std::size_t player = order_.at(pieces.size());
    Pieces moves;
    for (const pairproof::Cells& cells : rules_.covers.at(player).spots) {
      const Mask spot = bits_of(cells);
      for (std::size_t kind = 0; kind < rules_.kinds.size() && moves.size() < enough; ++kind) {
        if (is_legal(pieces, {spot, kind, player})) moves.push_back({spot, kind, player});
      }
    }
    return moves;
  }

  [[nodiscard]] bool has_ending_line(const Pieces& pieces) const {
    const Mask filled = filled_by(pieces);
    for (const Mask line : lines_) {
      if ((filled & line) != line) continue;
      std::multiset<std::size_t> kinds;
      std::set<std::size_t> owners;
      for (const Laid& piece : pieces) {
        if ((piece.cells & line) == 0) continue;
        kinds.insert(piece.kind);
        owners.insert(piece.player);
      }
      const std::size_t different = std::set(kinds.begin(), kinds.end()).size();
      if (rules_.ends == Ends::full || (rules_.ends == Ends::one_owner && owners.size() == 1)) return true;
      if (rules_.ends == Ends::first_owns && !owners.contains(1)) return true;
      if (rules_.ends == Ends::one_kind && different == 1) return true;
      if (rules_.ends == Ends::all_kinds_differ && different == kinds.size()) return true;
    }
    return false;
  }

  // If the game is over.
  [[nodiscard]] std::optional<int> score(const Pieces& pieces) const {
    if (has_ending_line(pieces)) return score_of(rules_.completing, order_.at(pieces.size() - 1));
    if (legal_moves(pieces, 1).empty()) return score_of(rules_.stuck, order_.at(pieces.size()));
    return std::nullopt;
  }

  int value(Pieces pieces) {
    std::sort(pieces.begin(), pieces.end());
    if (values_.contains(pieces)) return values_.at(pieces);
    if (const std::optional<int> over = score(pieces)) return *over;
    const int sign = order_.at(pieces.size()) == 0 ? 1 : -1;
    int best = -1;
    for (const Laid& move : legal_moves(pieces)) {
      if (best < 1) best = std::max(best, sign * value(with(pieces, move)));
    }
    return values_[pieces] = sign * best;
  }

 private:
  static Mask bits_of(const pairproof::Cells& cells) {
    Mask bits = 0;
    for (const std::size_t cell : cells) bits |= Mask{1} << cell;
    return bits;
  }

  static Mask filled_by(const Pieces& pieces) {
    Mask filled = 0;
    for (const Laid& piece : pieces) filled |= piece.cells;
    return filled;
  }

  [[nodiscard]] bool is_legal(const Pieces& pieces, const Laid& piece) const {
    for (std::size_t cell = 0; cell < rules_.below.size(); ++cell) {
      const std::optional<pairproof::Cell> under = rules_.below[cell];
      if ((piece.cells >> cell & 1U) != 0 && under && (filled_by(with(pieces, piece)) >> *under & 1U) == 0)
        return false;
    }
    std::size_t used = 0;
    for (const Laid& other : pieces) {
      if ((other.cells & piece.cells) != 0) return false;
      if (other.kind != piece.kind) continue;
      const bool is_own = other.player == piece.player;
      if (is_own) ++used;
      const bool forbids =
          rules_.forbid == Forbid::both || rules_.forbid == (is_own ? Forbid::own : Forbid::opposing);
      for (const Mask line : lines_) {
        if (forbids && (line & other.cells) != 0 && (line & piece.cells) != 0) return false;
      }
    }
    return used < rules_.copies.value_or(pieces.size() + 1);
  }

  const pairproof::placement::Rules& rules_;
  std::vector<Mask> lines_;
  std::vector<std::size_t> order_;  // whose each move is
  std::map<Pieces, int> values_;
};

class MirrorPlayer {
 public:
  MirrorPlayer(const pairproof::placement::Rules& rules, const Mirror& mirror)
      : referee_(rules), mirror_(mirror), win_(mirror.opening != 0 ? 1 : -1) {
    Pieces start;
    if (mirror.opening != 0) start.push_back({mirror.opening, mirror.opening_kind, 0});
    lengths.win_rate = opponent_moves(start);
  }

  Lengths lengths;

 private:
  // These three return the chance that the mirror player wins against a uniform opponent.
  double end(const Pieces& pieces, int score) {
    (score == 0 ? lengths.draws : score == win_ ? lengths.wins : lengths.losses).insert(pieces.size());
    return score == win_ ? 1 : 0;
  }

  double opponent_moves(Pieces pieces) {
    std::sort(pieces.begin(), pieces.end());
    if (rates_.contains(pieces)) return rates_.at(pieces);
    if (const std::optional<int> score = referee_.score(pieces)) return end(pieces, *score);
    const Pieces moves = referee_.legal_moves(pieces);
    double sum = 0;
    for (const Laid& move : moves) sum += mirror_moves(with(pieces, move));
    return rates_[pieces] = sum / static_cast<double>(moves.size());
  }

  double mirror_moves(const Pieces& pieces) {
    if (const std::optional<int> score = referee_.score(pieces)) return end(pieces, *score);
    const Pieces moves = referee_.legal_moves(pieces);
    for (const Laid& move : moves) {
      if (referee_.has_ending_line(with(pieces, move)) && referee_.score(with(pieces, move)) == win_)
        return opponent_moves(with(pieces, move));
    }
    Laid reply{0, mirror_.theta[pieces.back().kind], moves.at(0).player};
    for (std::size_t cell = 0; cell < mirror_.f.size(); ++cell)
      reply.cells |= (pieces.back().cells >> cell & 1U) << mirror_.f[cell];
    if (std::count(moves.begin(), moves.end(), reply) == 0) return end(pieces, -win_);
    return opponent_moves(with(pieces, reply));
  }

  Referee referee_;
  const Mirror& mirror_;
  int win_;  // the score that is one for the mirror player
  std::map<Pieces, double> rates_;
};

}  // namespace

Lengths placement_plays(const pairproof::placement::Rules& rules, const Mirror& mirror) {
  return MirrorPlayer(rules, mirror).lengths;
}

int placement_value(const pairproof::placement::Rules& rules) { return Referee(rules).value({}); }

}  // namespace testing::naive
