// Quarto by plain minimax, with the twist or without. Every legal move is made, careful or not.
#include "tests/support/naive.hpp"

namespace testing::naive {
namespace {

class QuartoMinimax {
 public:
  explicit QuartoMinimax(const pairproof::quarto::Game& game)
      : game_(game), on_(game.size(), nothing), is_used_(game.size()) {}

  void put(std::size_t cell, std::size_t piece) {
    on_[cell] = piece;
    is_used_[piece] = true;
  }

  // Alpha-beta, for the player who places `hand`, or any piece if that is `nothing`.
  int value(std::size_t hand, int at_least, int at_most) {
    for (std::size_t piece = 0; piece < game_.size(); ++piece) {
      if (is_used_[piece] || (hand != nothing && piece != hand)) continue;
      for (std::size_t cell = 0; cell < game_.size() && at_least < at_most; ++cell) {
        if (on_[cell] != nothing) continue;
        put(cell, piece);
        at_least = std::max(at_least, value_once_placed(at_least, at_most));
        on_[cell] = nothing;
        is_used_[piece] = false;
      }
    }
    return at_least;
  }

  static constexpr std::size_t nothing = 99;

 private:
  [[nodiscard]] bool has_won_line() const {
    return std::ranges::any_of(game_.board().lines, [&](const pairproof::Line& line) {
      std::size_t differing = 0;
      for (const std::size_t cell : line.cells) {
        if (on_[cell] == nothing) return false;
        differing |= on_[cell] ^ on_[line.cells[0]];
      }
      return differing != game_.size() - 1;
    });
  }

  int value_once_placed(int at_least, int at_most) {
    if (has_won_line()) return 1;
    if (std::ranges::count(on_, nothing) == 0) return 0;
    if (!game_.has_twist()) return -value(nothing, -at_most, -at_least);
    for (std::size_t next = 0; next < game_.size() && at_least < at_most; ++next) {
      if (!is_used_[next]) at_least = std::max(at_least, -value(next, -at_most, -at_least));
    }
    return at_least;
  }

  const pairproof::quarto::Game& game_;
  std::vector<std::size_t> on_;
  std::vector<bool> is_used_;
};

}  // namespace

int quarto_value(const pairproof::quarto::Game& game, const pairproof::quarto::Play& placed,
                 pairproof::quarto::Piece hand) {
  QuartoMinimax minimax(game);
  for (const auto [cell, piece] : placed) minimax.put(cell, piece);
  return minimax.value(game.has_twist() ? std::size_t{hand} : QuartoMinimax::nothing, -1, 1);
}

}  // namespace testing::naive
