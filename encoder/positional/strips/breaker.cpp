#include "encoder/positional/strips/breaker.hpp"

#include "encoder/every_n/wording.hpp"

namespace pairproof::positional {
namespace {

// What O promises where the copies of the middle stop.
struct Cap {
  NameSets sets;
  Names moves;
};

// The lines that the copies leave, in one half of a long board, and the cells that they leave there.
class Gap {
 public:
  Gap(const StripBoard& board, const Sets& copies, bool is_left) : board_(board), rest_(board.game) {
    const auto is_inside = [&](std::size_t column) { return is_left == (2 * column <= board.length); };
    for (const Cell cell : board.game.board.cells()) is_spare_.push_back(is_inside(board.column[cell]));
    for (const Cells& set : copies) {
      for (const Cell cell : set) is_spare_[cell] = false;
    }
    rest_.board.lines.clear();
    for (const std::size_t number : lines_without_set(board.game, board.game.start, copies)) {
      const Line& line = board.game.board.lines[number];
      if (is_inside(board.first_column(line.cells))) rest_.board.lines.push_back(line);
    }
  }

  // `moves` have been made, and X is to move.
  std::optional<Cap> close(Trial& trial, const Cells& moves = {}) const {
    const std::optional<Position> position = after_first_moves(board_, board_.names(moves));
    const std::optional<Sets> sets = position ? trial.promise(traces(*position)) : std::nullopt;
    if (!sets) return std::nullopt;
    return Cap{board_.names(*sets), board_.names(moves)};
  }

  // The same with O to move.
  std::optional<Cap> close_by_a_move(Trial& trial, const Cells& moves = {}) const {
    std::set<Cell> useful;
    for (const Cells& trace : traces(rest_.start)) useful.insert(trace.begin(), trace.end());
    for (const Cell move : useful) {
      if (std::optional<Cap> cap = close(trial, extended(moves, move))) return cap;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_spare(Cell cell) const { return is_spare_[cell]; }

 private:
  [[nodiscard]] Sets traces(const Position& position) const {
    Sets open = rest_.open_lines(position);
    for (Cells& line : open) std::erase_if(line, [&](Cell cell) { return !is_spare_[cell]; });
    return open;
  }

  const StripBoard& board_;
  Game rest_;
  std::vector<bool> is_spare_;
};

class CapSearch {
 public:
  CapSearch(const Middle& middle, Trial& trial)
      : middle_(middle),
        trial_(trial),
        boards_(trial.boards),
        margin_(boards_.strip.reach + middle.span),
        widest_(boards_.last_stone + boards_.strip.reach + 2 * middle.period + 2 * trial.round),
        long_(2 * (widest_ + 2 * margin_ + middle.period)) {}

  // The narrowest caps first.
  void on_paths() {
    for (std::size_t both = 0; both <= 2 * widest_; ++both) {
      for (std::size_t left = both - std::min(both, widest_); left <= std::min(both, widest_); ++left) {
        const Progression lengths{both + middle_.span, middle_.period};
        if (!wants(lengths)) break;
        const std::optional<Cap>& start = cap_at_end(left, true);
        if (!start) continue;
        const std::optional<Cap>& end = cap_at_end(both - left, false);
        if (!end) continue;
        const long shortening = static_cast<long>(lengths.first) - static_cast<long>(long_);
        offer([&](std::size_t longer) {
          Caps caps = lengthened({lengths, start->sets, copy_at(left + 1), {}, start->moves}, longer);
          caps.right = boards_.shifted(end->sets, shortening + static_cast<long>(longer));
          return std::vector{caps};
        });
      }
    }
  }

  void on_rings() {
    for (std::size_t gap = 0; gap <= widest_; ++gap) {
      const Progression lengths{gap + middle_.period, middle_.period};
      if (!wants(lengths)) continue;
      // Without stones the gap may be anywhere, and away from the seam its cap can use the cells before it too.
      const std::size_t before = boards_.last_stone == 0 ? margin_ : 0;
      const StripBoard& board = boards_.at(lengths.term(long_ / middle_.period));
      std::vector<Caps> all;
      for (const Cap& cap : close_ring(board, before, gap))
        all.push_back(from_first_column({lengths, cap.sets, copy_at(before + gap + 1), {}, cap.moves}));
      if (all.empty()) continue;
      offer([&](std::size_t longer) {
        std::vector<Caps> later = all;
        for (Caps& caps : later) caps = lengthened(caps, longer);
        return later;
      });
    }
  }

 private:
  // Where each board is a part of all longer ones, any progression stands for every n.
  [[nodiscard]] bool wants(Progression lengths) const {
    return boards_.strip.is_nested ? trial_.ledger.wants_any() : trial_.ledger.wants({lengths, {}});
  }

  [[nodiscard]] NameSets copy_at(std::size_t column) const {
    return boards_.shifted(middle_.sets, static_cast<long>(column) - static_cast<long>(middle_.start));
  }

  // Those that start in these columns, a period apart.
  [[nodiscard]] std::optional<Gap> gap_beside(const StripBoard& board, std::size_t first, std::size_t last,
                                              bool is_left) const {
    std::vector<NameSets> copies;
    for (std::size_t column = first; column <= last; column += middle_.period)
      copies.push_back(boards_.shifted(copy_at(column), 0, board.length));
    const std::optional<Sets> sets = placed(board, board.game.start, copies);
    if (!sets) return std::nullopt;
    return Gap(board, *sets, is_left);
  }

  [[nodiscard]] std::optional<Cap> close(const Gap& gap, bool may_move) const {
    std::optional<Cap> cap = gap.close(trial_);
    return cap || !may_move || trial_.needs_pairs ? cap : gap.close_by_a_move(trial_);
  }

  const std::optional<Cap>& cap_at_end(std::size_t width, bool is_left) {
    const auto [entry, is_new] = ends_.try_emplace({width, is_left});
    if (!is_new) return entry->second;
    const StripBoard& board = boards_.at(long_);
    const std::size_t last = long_ + 1 - middle_.span - (is_left ? 0 : width);
    const std::size_t clear = boards_.last_stone + 2;  // an edge has an end in the column before its own
    const std::size_t first = is_left ? width + 1 : clear + (last - clear) % middle_.period;
    if (const std::optional<Gap> gap = gap_beside(board, first, last, is_left))
      entry->second = close(*gap, is_left && board.game.breaker_first);
    return entry->second;
  }

  // One cap, or one for a first move of X in each row, or none.
  [[nodiscard]] std::vector<Cap> close_ring(const StripBoard& board, std::size_t before,
                                            std::size_t width) const {
    const std::optional<Gap> gap = gap_beside(board, before + width + 1, before + board.length, true);
    if (!gap) return {};
    if (const std::optional<Cap> cap = close(*gap, board.game.breaker_first)) return {*cap};
    if (trial_.needs_pairs || boards_.last_stone > 0 || board.game.breaker_first) return {};
    std::vector<Cap> caps;
    for (std::size_t row = 0; row < board.rows && caps.size() == row; ++row) {
      for (const Cell cell : board.game.board.cells()) {
        const bool is_in_gap = board.column[cell] > before && board.column[cell] <= before + width;
        if (caps.size() > row || board.row[cell] != row || !is_in_gap || !gap->is_spare(cell)) continue;
        if (const std::optional<Cap> cap = gap->close_by_a_move(trial_, {cell})) caps.push_back(*cap);
      }
    }
    return caps.size() == board.rows ? caps : std::vector<Cap>();
  }

  [[nodiscard]] Caps from_first_column(Caps caps) const {
    if (boards_.last_stone > 0) return caps;
    std::size_t first = long_;
    for (const NameSets& sets : {caps.sets(), {caps.moves}}) {
      for (const Names& set : sets) {
        for (const std::string& cell : set) first = std::min(first, boards_.strip.column(cell));
      }
    }
    const long shift = 1 - static_cast<long>(first);
    return {caps.lengths,
            boards_.shifted(caps.left, shift),
            boards_.shifted(caps.middle, shift),
            {},
            boards_.shifted(caps.moves, shift)};
  }

  [[nodiscard]] Caps lengthened(Caps caps, std::size_t columns) const {
    for (std::size_t added = 0; added < columns; added += middle_.period)
      caps = caps.without_first_board(boards_);
    return caps;
  }

  // On a short board the two sides of a cap can meet. `caps` gives those whose first board is so much longer.
  void offer(const std::function<std::vector<Caps>(std::size_t)>& caps) const {
    for (std::size_t longer = 0; longer <= 2 * margin_ + middle_.period; longer += middle_.period) {
      const std::vector<Caps> all = caps(longer);
      if (std::ranges::all_of(all, [&](const Caps& one) { return one.serve_all(boards_); }))
        return add_lemma_of(all, trial_);
    }
  }

  const Middle& middle_;
  Trial& trial_;
  StripBoards& boards_;
  std::size_t margin_;  // within which a copy and a cap can meet
  std::size_t widest_;  // of the caps
  std::size_t long_;    // the length of a board whose ends have nothing to do with each other
  std::map<std::pair<std::size_t, bool>, std::optional<Cap>> ends_;
};

}  // namespace

void add_caps_around(const Middle& middle, Trial& trial) {
  CapSearch search(middle, trial);
  trial.boards.strip.is_ring ? search.on_rings() : search.on_paths();
}

void add_lemma_of(const std::vector<Caps>& all, Trial& trial) {
  Lemma lemma{{all.at(0).lengths, {}}, trial.holds_for_breaker};
  if (trial.boards.strip.is_nested) {
    lemma.evidence = plain_line("within", progression_word(lemma.sizes.n));
    lemma.sizes.n = {trial.ledger.least_open().value().n, 1};
  }
  for (const Caps& caps : all) {
    const std::optional<std::string> evidence = caps_evidence(caps, trial.deadline);
    if (!evidence) return;
    lemma.evidence += *evidence;
  }
  trial.ledger.add(std::move(lemma));
}

}  // namespace pairproof::positional
