#include "encoder/quarto/rules/play.hpp"

namespace pairproof::quarto {

std::optional<Win> find_win(const Game& game, const Position& position) {
  for (std::size_t line = 0; line < game.lines().size(); ++line) {
    const Mask cells = game.lines()[line];
    const Mask shared = (cells & ~position.filled) == 0 ? game.shared_values(position, cells) : 0;
    if (shared != 0) return Win{line, Value(static_cast<std::size_t>(63 - std::countl_zero(shared)))};
  }
  return std::nullopt;
}

std::optional<Move> find_winning_move(const Game& game, const Position& position) {
  const Moves moves(game, position);
  for (const Cell cell : Members<Cell>{game.all() & ~position.filled}) {
    if (moves.winning[cell] != 0) return Move{cell, Piece(first(moves.winning[cell]))};
  }
  return std::nullopt;
}

Move answer(const Game& game, const Strategy& strategy, const Position& position, Move opening) {
  return find_winning_move(game, position).value_or(strategy.reply(opening));
}

Play play_out(const Game& game, const Strategy& strategy, const Play& openings) {
  Play play;
  Position position;
  for (const Move opening : openings) {
    if (find_win(game, position)) break;
    position.put(play.emplace_back(opening));
    if (find_win(game, position)) break;
    position.put(play.emplace_back(answer(game, strategy, position, opening)));
  }
  return play;
}

std::optional<Fate> ending_of(const Game& game, const Play& play) {
  if (find_win(game, position_after(play))) return play.size() % 2 == 1 ? Fate::loses : Fate::wins;
  if (play.size() == game.size()) return Fate::draws;
  return std::nullopt;
}

// Only the entries of empty cells are set.
Moves::Moves(const Game& game, const Position& position) {
  const Mask empty = game.all() & ~position.filled;
  const Mask unused = game.all() & ~position.used;
  for (const Cell cell : Members<Cell>{empty}) {
    winning[cell] = 0;
    quiet[cell] = unused;
  }
  Mask threatened = 0;
  for (const Mask line : game.lines()) {
    const Mask gaps = line & empty;
    if (gaps == 0 || !at_most_one(gaps & (gaps - 1))) continue;
    for (const Value value : Members<Value>{game.shared_values(position, line & ~gaps)}) {
      const Mask fitting = game.pieces_with(value) & unused;
      if (at_most_one(gaps)) {
        winning[first(gaps)] |= fitting;
        if (fitting != 0) threatened |= gaps;
      } else if (!at_most_one(fitting)) {  // one of them in one gap leaves another for the other gap
        for (const Cell cell : Members<Cell>{gaps}) quiet[cell] &= ~fitting;
      }
    }
  }
  // A threat is lifted only by filling its cell, or by using up the last piece that fits.
  for (const Cell threat : Members<Cell>{threatened}) {
    for (const Cell cell : Members<Cell>{empty}) {
      if (cell == threat) {
        quiet[cell] &= ~winning[threat];
      } else {
        quiet[cell] &= at_most_one(winning[threat]) ? winning[threat] : 0;
      }
    }
  }
}

}  // namespace pairproof::quarto
