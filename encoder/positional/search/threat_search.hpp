// Looks for a win by threats alone: each move leaves a line one stone short, so each reply is forced.
#pragma once

#include <array>
#include <utility>

#include "encoder/positional/search/tuning.hpp"

namespace pairproof::positional {

template <class Set>
class ThreatSearch {
 public:
  // It keeps the lines of each position on its way, and goes no deeper than those fit in so many bytes.
  void limit_memory(std::size_t bytes) { most_lines_ = bytes / sizeof(Set); }

  // Whether `attacker`, if to move, wins within so many threats tried. Then `moves` and `zone` say how.
  bool find(const State<Set>& state, Player attacker, std::size_t steps) {
    const auto& own = state.lines[attacker];
    if (std::ranges::none_of(own, [](const LiveLine<Set>& line) { return line.lacks <= 2; })) return false;
    take_lines(own, state.lines[other(attacker)]);
    steps_ = steps;
    moves_.clear();
    const bool wins =
        search(start_, attacker == Player::x ? state.stones_left : unlimited_stones, scrambled(++searches_));
    work_ += (1 + steps - steps_) * start_.end;
    if (wins) trim();
    return wins;
  }

  // Of both players, from the attacker's to the win.
  [[nodiscard]] const Cells& moves() const { return moves_; }
  // The cells on which one more stone of the defender's could spoil it.
  [[nodiscard]] const Set& zone() const { return zone_; }
  std::size_t take_work() { return std::exchange(work_, 0); }  // in lines that were looked at

 private:
  // In lines_: the attacker's from `begin`, and the defender's from `middle`.
  struct Lists {
    std::size_t begin = 0, middle = 0, end = 0;
  };

  void make_room(std::size_t size) {
    if (lines_.size() < size) lines_.resize(size);
  }

  void take_lines(const typename State<Set>::Lines& own, const typename State<Set>::Lines& theirs) {
    const std::size_t most_lack = own.size() > many_lines ? most_lack_among_many : max_search_cells;
    make_room(own.size() + theirs.size());
    std::size_t end = 0;
    for (const LiveLine<Set>& line : own) {
      lines_[end] = line.free;
      end += line.lacks <= most_lack ? 1U : 0U;
    }
    start_ = {0, end, end + theirs.size()};
    for (const LiveLine<Set>& line : theirs) lines_[end++] = line.free;
    work_ += own.size() - start_.middle;
  }

  bool search(const Lists& lists, std::size_t stones, std::uint64_t key) {
    Set threats;  // cells on a line that lacks two
    Set forks;    // on two such lines
    for (std::size_t i = lists.begin; i < lists.middle; ++i) {
      const Set& line = lines_[i];
      const std::size_t lacks = line.size();
      if (lacks == 1) {
        moves_.push_back(line.front());
        return true;
      }
      forks |= lacks == 2 ? threats & line : Set();
      threats |= lacks == 2 ? line : Set();
    }
    if (threats.empty()) return false;
    Set gaps;  // the defender's, which must be blocked first
    for (std::size_t i = lists.middle; i < lists.end; ++i) gaps |= lines_[i].size() == 1 ? lines_[i] : Set();
    if (!gaps.empty()) return gaps.size() == 1 && try_each(gaps & threats, lists, stones, key);
    if (std::exchange(seen_[key % seen_.size()], key) == key) return false;
    if (try_each(forks, lists, stones, key)) return true;
    // Any other threat must help towards a new one, at once or together with another.
    Set direct;
    Set joint;
    for (std::size_t i = lists.begin; i < lists.middle; ++i) {
      const Set& line = lines_[i];
      direct |= line.size() == 3 ? line : Set();
      joint |= line.size() > 3 && (line - threats).size() <= 2 ? line : Set();
    }
    return try_each((threats & direct) - forks, lists, stones, key) ||
           try_each((threats & joint) - direct - forks, lists, stones, key);
  }

  bool try_each(const Set& threats, const Lists& lists, std::size_t stones, std::uint64_t key) {
    if (2 * lists.end - lists.begin > most_lines_) return false;
    for (const Cell threat : threats) {
      if (steps_ == 0) return false;
      --steps_;
      const Cell block = gap_after(lists, threat);
      moves_.insert(moves_.end(), {threat, block});
      const std::uint64_t next_key = key + scrambled(threat) + scrambled(block + max_search_cells);
      if (search(after(lists, threat, block, stones - 1), stones - 1, next_key)) return true;
      moves_.resize(moves_.size() - 2);
    }
    return false;
  }

  [[nodiscard]] Cell gap_after(const Lists& lists, Cell threat) const {
    std::size_t i = lists.begin;
    while (!lines_[i].has(threat) || lines_[i].size() != 2) ++i;
    return (lines_[i] - Set(threat)).front();
  }

  Lists after(const Lists& lists, Cell threat, Cell block, std::size_t stones) {
    make_room(2 * lists.end - lists.begin);
    Set* const lines = lines_.data();
    std::size_t end = lists.end;
    for (std::size_t i = lists.begin; i < lists.middle; ++i) {
      const Set line = lines[i] - Set(threat);
      lines[end] = line;
      end += static_cast<std::size_t>(!line.has(block)) & static_cast<std::size_t>(line.size() <= stones);
    }
    const std::size_t middle = end;
    for (std::size_t i = lists.middle; i < lists.end; ++i) {
      const Set line = lines[i] - Set(block);
      lines[end] = line;
      end += line.has(threat) ? 0U : 1U;
    }
    return {lists.end, middle, end};
  }

  // A search in depth makes threats that play no part. Without them the zone is smaller.
  void trim() {
    zone_ = replay(moves_).value();
    for (std::size_t end = moves_.size() - 1; end >= 2; end -= 2) {
      if (end + 1 == moves_.size()) continue;  // the fork itself
      shorter_ = moves_;
      shorter_.erase(shorter_.begin() + static_cast<std::ptrdiff_t>(end - 2),
                     shorter_.begin() + static_cast<std::ptrdiff_t>(end));
      if (const std::optional<Set> zone = replay(shorter_)) {
        zone_ = *zone;
        moves_.swap(shorter_);
      }
    }
  }

  // The zone of the moves, if they win.
  [[nodiscard]] std::optional<Set> replay(const Cells& moves) {
    Set own;
    const auto completes = [&](Cell cell) {
      const Set cells = own | Set(cell);
      bool is_whole = false;
      for (std::size_t i = 0; i < start_.middle; ++i) is_whole |= cells.includes(lines_[i]);
      return is_whole;
    };
    work_ += moves.size() * start_.middle / 4;
    for (std::size_t i = 0; i < moves.size(); i += 2) {
      own |= Set(moves[i]);
      if (!completes(moves[std::min(i + 1, moves.size() - 1)])) return std::nullopt;
    }
    Set zone(moves);
    Set theirs;
    own = Set();
    for (std::size_t i = 0; i + 1 < moves.size(); i += 2) {
      own |= Set(moves[i]);
      for (std::size_t j = start_.middle; j < start_.end; ++j) {
        const Set free = lines_[j] - theirs;
        if (free.size() > 2 || !(free & own).empty()) continue;
        if (free.size() < 2) return std::nullopt;
        zone |= free;
      }
      theirs |= Set(moves[i + 1]);
    }
    return zone;
  }

  std::size_t most_lines_ = ~std::size_t{0};
  std::vector<Set> lines_;  // the free cells of the live lines, position after position
  Lists start_;
  std::array<std::uint64_t, 512> seen_{};
  Cells moves_, shorter_;
  Set zone_;
  std::size_t steps_ = 0, work_ = 0;
  std::uint64_t searches_ = 0;
};

}  // namespace pairproof::positional
