// What the rules of a placement game allow, and how it ends, in the forms that the walker and a book take. A
// position is the list of its moves, and the number of a move says whose it is. `Bits` is a set of cells: one
// word for trees and books, and wide enough for any board for single plays.
#pragma once

#include <algorithm>
#include <bitset>

#include "checker/placement/rules.hpp"

namespace checker::placement {

inline constexpr std::size_t max_board = 64;    // these two are for a tree or a book: the cells,
inline constexpr std::size_t max_spots = 4096;  // and the sets of them that a piece can cover

template <class Bits, std::size_t Capacity>
class GameOn : public Rules {
 public:
  using Move = placement::Move;
  static constexpr std::size_t max_positions = 4'000'000;  // of a tree

  struct Piece {
    std::size_t kind = 0;
    Bits cells = 0;
    Bits in_line = 0;  // the cells of all the lines that it touches
    Set players = 0;
    Bits support = 0;
  };

  struct Position {
    std::array<Move, Capacity> moves{};
    std::size_t length = 0;
    Bits filled = 0;
    bool is_completed = false;  // a line has ended the game
  };

  explicit GameOn(const Rules& rules) : Rules(rules), lines_through_(board.size()) {
    for (std::size_t made = 0; made <= Capacity; ++made)
      movers.at(made) = made % (turns[0] + turns[1]) < turns[0] ? 0 : 1;
    std::vector<Bits> in_line(board.size());
    for (const Cells& line : board.lines()) {
      const Bits& bits = lines_.emplace_back(bits_of(line));
      for (const Cell cell : line) {
        lines_through_[cell].push_back(lines_.size() - 1);
        in_line[cell] |= bits;
      }
    }
    for (const Move move : moves) {
      const auto& [kind, cells, players, support] = placements[move];
      pieces.push_back({kind, bits_of(cells), 0, players, bits_of(support)});
      for (const Cell cell : cells) pieces.back().in_line |= in_line[cell];
      first_on_.emplace(pieces.back().cells, move);
    }
  }

  std::vector<Piece> pieces;                        // by move
  std::array<std::uint8_t, Capacity + 1> movers{};  // who moves after each number of moves

  static Position start() { return {}; }
  [[nodiscard]] std::size_t mover(const Position& position) const { return movers[position.length]; }

  [[nodiscard]] bool allows(const Position& position, Move move) const {
    const Piece& piece = pieces[move];
    const Bits obstacles = (piece.cells & position.filled) | (piece.support & ~position.filled) |
                           Bits{~piece.players & only(mover(position))};
    return copies || own_forbid || opposing_forbid ? obstacles == 0 && kinds_allow(position, move)
                                                   : obstacles == 0;
  }

  // Whether the move fills a line that ends the game.
  [[nodiscard]] bool completes(const Position& position, Move move) const {
    if (ends == Ends::never) return false;
    const Bits empty = ~(position.filled | pieces[move].cells);
    for (const Cell cell : placements[move].cells) {
      for (const std::size_t line : lines_through_[cell]) {
        if ((lines_[line] & empty) == 0 && ends_game(position, move, lines_[line])) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::optional<Move> winning_move(const Position& position) const {
    if (ends == Ends::never || completing[mover(position)] != Fate::wins) return std::nullopt;
    for (const Move move : moves) {
      if (allows(position, move) && completes(position, move)) return move;
    }
    return std::nullopt;
  }

  [[nodiscard]] Position after(Position position, Move move) const {
    position.is_completed = completes(position, move);
    position.moves.at(position.length++) = move;
    position.filled |= pieces[move].cells;
    return position;
  }

  // Once the game is over.
  [[nodiscard]] Fate fate(const Position& position, std::size_t player) const {
    const std::size_t concerned = position.is_completed ? movers.at(position.length - 1) : mover(position);
    const Fate own = (position.is_completed ? completing : stuck)[concerned];
    return player == concerned ? own : opposite(own);
  }

  std::optional<Fate> play(Position& position, Move move) const {
    const std::size_t player = mover(position);
    position = after(position, move);
    const bool goes_on =
        !position.is_completed && std::ranges::any_of(moves, [&](Move next) { return allows(position, next); });
    return goes_on ? std::nullopt : std::optional(fate(position, player));
  }

  // Nothing if the image of its cells is no piece.
  [[nodiscard]] std::optional<Move> image(Move move, const Permutation& of_cells,
                                          const Permutation& of_kinds) const {
    Bits cells = 0;
    for (const Cell cell : placements[move].cells) cells |= Bits{1} << of_cells[cell];
    const auto found = first_on_.find(cells);
    if (found == first_on_.end()) return std::nullopt;
    return moves[found->second + of_kinds[pieces[move].kind]];
  }

  template <class Visit>
  void for_each_move(const Position& position, Visit visit) const {
    for (const Move move : moves) {
      if (allows(position, move)) visit(move);
    }
  }
  template <class Visit>
  bool any_move(const Position& position, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    return !position.is_completed && std::ranges::any_of(moves, [&](Move move) {
      return allows(position, move) && visit(move, after(position, move));
    });
  }
  [[nodiscard]] std::size_t count_moves(const Position& position) const {
    if (position.is_completed) return 0;
    std::size_t count = 0;
    for (const Move move : moves) count += allows(position, move) ? 1U : 0U;
    return count;
  }
  static constexpr const char* is_no_move = " is illegal here";
  static bool is_worth_ordering(const Position& /*position*/) { return true; }
  // Each position tries all moves.
  [[nodiscard]] std::size_t search_limit() const {
    return 100'000'000 / std::max<std::size_t>(moves.size(), 1);
  }

 private:
  static Bits bits_of(const Cells& cells) {
    Bits bits = 0;
    for (const std::size_t cell : cells) bits |= Bits{1} << cell;
    return bits;
  }

  // By `copies` and `forbid`.
  [[nodiscard]] bool kinds_allow(const Position& position, Move move) const {
    const Piece& piece = pieces[move];
    std::uint64_t used = 0;
    for (std::size_t i = 0; i < position.length; ++i) {
      const Piece& other = pieces[position.moves[i]];
      if (other.kind != piece.kind) continue;
      const bool is_own = movers[i] == mover(position);
      if ((other.cells & piece.in_line) != 0 && (is_own ? own_forbid : opposing_forbid)) return false;
      if (is_own) ++used;
    }
    return !copies || used < *copies;
  }

  // Whether a line that `move` fills ends the game. A piece counts once, however much of the line it covers.
  [[nodiscard]] bool ends_game(const Position& position, Move move, const Bits& line) const {
    bool has_one_owner = true;
    Set seen_kinds = only(pieces[move].kind);
    std::size_t on_line = 1;
    for (std::size_t i = 0; i < position.length; ++i) {
      const Piece& piece = pieces[position.moves[i]];
      if ((piece.cells & line) == 0) continue;
      has_one_owner = has_one_owner && movers[i] == mover(position);
      seen_kinds |= only(piece.kind);
      ++on_line;
    }
    if (ends == Ends::one_owner) return has_one_owner;
    if (ends == Ends::first_owns) return has_one_owner && mover(position) == 0;
    if (ends == Ends::one_kind) return size_of(seen_kinds) == 1;
    if (ends == Ends::all_kinds_differ) return size_of(seen_kinds) == on_line;
    return ends == Ends::full;
  }

  std::vector<Bits> lines_;
  std::vector<std::vector<std::size_t>> lines_through_;  // each cell
  std::unordered_map<Bits, Move> first_on_;              // each spot: the move of the first kind
};

using Game = GameOn<Set, max_board>;
using Piece = Game::Piece;
using Position = Game::Position;
using WideGame = GameOn<std::bitset<max_cells>, max_cells>;

}  // namespace checker::placement
