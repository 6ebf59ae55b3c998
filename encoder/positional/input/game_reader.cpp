#include "encoder/positional/input/game_reader.hpp"

#include <algorithm>

namespace pairproof::positional {
namespace {

constexpr std::size_t max_incidences = 5'000'000;

std::optional<GridShape> read_size(const std::string& word, bool after_name) {
  if (const auto mnk = numbers_of(word, ','); mnk && mnk->size() == 3) {
    return GridShape{{(*mnk)[0], (*mnk)[1]}, (*mnk)[2] == 0 ? max_cells + 1 : (*mnk)[2]};
  }
  if (const auto power = numbers_of(word, '^'); power && power->size() == 2) {
    const auto [side, dimensions] = std::pair{(*power)[0], (*power)[1]};
    return GridShape{
        dimensions == 1 ? std::vector<std::size_t>{1, side} : std::vector<std::size_t>(dimensions, side), side};
  }
  if (const auto sides = numbers_of(word, 'x'); sides && after_name) return GridShape{*sides};
  return std::nullopt;
}

void check_size(const GridShape& shape, const Origin& origin) {
  std::size_t cells = 1;
  for (const std::size_t side : shape.sides) cells = std::min(cells * side, max_cells + 1);
  if (cells == 0 || shape.sides.empty()) throw InputError(origin, "the board has no cells");
  if (cells > max_cells) throw InputError(origin, "the board exceeds the limit of {} cells", max_cells);
  if (shape.sides.size() > max_dimensions)
    throw InputError(origin, "the board exceeds the limit of {} dimensions", max_dimensions);
  if (shape.length == 0) throw InputError(origin, "the sides differ, so say how many in a row win, as in k=4");
  if (shape.length > std::ranges::max(shape.sides))
    throw InputError(origin, "no line of that length fits on the board");
  if (shape.torus && cells * shape.length > max_incidences / 4) {
    throw InputError(origin, "the lines exceed the limit of {} cells in all", max_incidences);
  }
}

std::optional<GridShape> shape_in(const std::vector<std::string>& words) {
  if (words[0] != "tictactoe") return read_size(words[0], false);
  return words.size() > 1 ? read_size(words[1], true) : std::nullopt;
}

Game read_tictactoe(const std::vector<std::string>& words, const Source& source) {
  std::optional<GridShape> shape = shape_in(words);
  if (!shape) throw InputError(source.origin, "unknown game {}", cite(source.text));
  for (std::size_t i = words[0] == "tictactoe" ? 2 : 1; i < words.size(); ++i) {
    const std::size_t length = words[i].starts_with("k=") ? to_number(words[i].substr(2)).value_or(0) : 0;
    if (words[i] == "torus") {
      shape->torus = true;
    } else if (length > 0 && shape->length == 0) {
      shape->length = length;
    } else {
      throw InputError(source.origin, "{} does not apply here; after the size may come k=N and torus",
                       cite(words[i]));
    }
  }
  if (shape->length == 0 &&
      std::ranges::adjacent_find(shape->sides, std::not_equal_to()) == shape->sides.end() &&
      !shape->sides.empty()) {
    shape->length = shape->sides[0];
  }
  check_size(*shape, source.origin);
  Game game = make_tictactoe(*shape);
  if (game.board.lines.size() > max_lines)
    throw InputError(source.origin, "the board exceeds the limit of {} lines", max_lines);
  return game;
}

}  // namespace

bool names_tictactoe(const std::vector<std::string>& words) { return shape_in(words).has_value(); }

Game read_game(const GameName& name) {
  if (name.extension == ".pg") return read_pg_file(name.read_file());
  if (name.extension == ".hgr") return read_hgr_file(name.read_file());
  if (name.extension == ".txt" || name.extension == ".csv" || name.extension == ".json")
    return read_sets_file(name.read_file());
  return read_tictactoe(name.words, name.source);
}

}  // namespace pairproof::positional
