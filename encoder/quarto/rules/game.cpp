#include "encoder/quarto/rules/game.hpp"

#include "encoder/support/format.hpp"

namespace pairproof::quarto {

Position position_after(const Play& play) {
  Position position;
  for (const Move move : play) position.put(move);
  return position;
}

Game::Game(const GridShape& shape, bool twist)
    : name_(fmt::format("quarto {}{}{}{}{}", fmt::join(shape.sides, "x"), twist ? " twist" : "",
                        shape.squares ? " squares" : "", shape.torus ? " torus" : "",
                        shape.diagonals ? "" : " no-diagonals")),
      twist_(twist),
      board_(make_grid(shape)),
      values_(bit(2 * traits()) - 1),
      values_of_(size()),
      pieces_with_(2 * traits()) {
  for (const Line& line : board_.lines) {
    Mask& mask = lines_.emplace_back();
    for (const Cell cell : line.cells) mask |= bit(cell);
  }
  for (const Piece piece : pieces()) {
    for (std::size_t trait = 0; trait < traits(); ++trait) {
      const Value value(2 * trait + (piece >> trait & 1U));
      values_of_[piece] |= bit(value);
      pieces_with_[value] |= bit(piece);
    }
  }
}

Game Game::weakened(const std::vector<std::size_t>& cited, Mask ignored) const {
  Game weaker = *this;
  weaker.lines_.clear();
  weaker.board_.lines.clear();
  for (const std::size_t line : cited) {
    weaker.lines_.push_back(lines_[line]);
    weaker.board_.lines.push_back(board_.lines[line]);
  }
  weaker.ignored_ = ignored;
  for (const std::size_t trait : Members<>{ignored}) weaker.values_ &= ~(Mask{3} << 2 * trait);
  return weaker;
}

std::string Game::trait_names(Mask some) const {
  std::vector<char> names;
  for (const std::size_t trait : Members<>{some}) names.insert(names.begin(), trait_name(trait));
  return fmt::format("{}", fmt::join(names, " "));
}

std::string Game::value_name(Value value) const {
  return fmt::format("{}{}", trait_name(value / 2), value % 2 == 1 ? "'" : "");
}

std::string Game::piece_name(Piece piece, Mask without) const {
  std::string name;
  for (std::size_t trait = traits(); trait-- > 0;) {
    if (contains(without, trait)) continue;
    name += trait_name(trait);
    if (contains(piece, trait)) name += '\'';
  }
  return name;
}

Cells Strategy::first_cells() const {
  Cells cells;
  for (const Cell cell : Below<Cell>{f.size()}) {
    if (cell < partner(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace pairproof::quarto
