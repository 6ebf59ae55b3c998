#include "encoder/statement/game_reader.hpp"

#include <algorithm>

namespace pairproof {
namespace {

constexpr std::size_t max_incidences = 5'000'000;

// In lower case, with "4 × 4" as "4x4", "6, 6, 5" as "6,6,5", and so on.
std::vector<std::string> words_of_name(const std::string& text) {
  std::string name = replace_all(replace_all(lower(plain_signs(text)), "×", "x"), "\\times", "x");
  for (const auto& [from, to] : {std::pair{"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {";", ","}})
    name = replace_all(name, from, to);
  std::erase_if(name, [](char c) { return std::string_view("()[]{}$\"").find(c) != std::string_view::npos; });
  name = one_line(name);
  for (const std::string_view sign : {"x", ",", "^", "="}) {
    name = replace_all(replace_all(name, fmt::format(" {}", sign), sign), fmt::format("{} ", sign), sign);
  }
  for (const char* spelling : {"tic-tac-toe", "tic tac toe"}) name = replace_all(name, spelling, "tictactoe");
  return split(replace_all(name, "no diagonals", "no-diagonals"), " ");
}

std::optional<std::vector<std::size_t>> numbers_of(const std::string& word, char separator) {
  std::vector<std::size_t> numbers;
  for (const std::string& part : lines_of(replace_all(word, {&separator, 1}, "\n"))) {
    if (part.empty() || part.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    numbers.push_back(std::min<std::size_t>(to_number(part).value_or(max_cells + 1), max_cells + 1));
  }
  if (numbers.size() < 2) return std::nullopt;
  return numbers;
}

quarto::Game read_quarto(const std::vector<std::string>& words, const Origin& origin) {
  const std::vector<std::string> sizes{"2x2", "4x4", "8x8", "4x4x4"};
  GridShape shape{{4, 4}};
  for (std::size_t i = 1; i < words.size(); ++i) {
    for (const std::string& word : split(words[i], ",")) {
      if (i == 1 && std::ranges::count(sizes, word) > 0) {
        shape.sides = *numbers_of(word, 'x');
      } else if (word == "squares") {
        shape.squares = true;
      } else if (word == "torus") {
        shape.torus = true;
      } else if (word == "no-diagonals") {
        shape.diagonals = false;
      } else if (numbers_of(word, 'x')) {
        throw InputError(origin, "Quarto is played on {}, named right after \"quarto\"; not on {}",
                         fmt::join(sizes, ", "), cite(word));
      } else {
        throw InputError(origin, "{} is not a variant of Quarto{}", cite(word),
                         suggestion(word, {"squares", "torus", "no-diagonals"}));
      }
    }
  }
  shape.length = shape.sides[0];
  return quarto::Game(shape);
}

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

positional::Game read_tictactoe(const std::vector<std::string>& words, const Source& source) {
  const bool named = words[0] == "tictactoe";
  std::optional<GridShape> shape =
      words.size() > (named ? 1 : 0) ? read_size(words[named ? 1 : 0], named) : std::nullopt;
  if (!shape) {
    throw InputError(source.origin,
                     "unknown game {}; games look like \"quarto\", \"tictactoe 4x4\", \"6,6,5\", \"8^3\" or "
                     "the path of a .txt or .pg file",
                     cite(source.text));
  }
  for (std::size_t i = named ? 2 : 1; i < words.size(); ++i) {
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
  positional::Game game = positional::make_tictactoe(*shape);
  if (game.board.lines.size() > max_lines)
    throw InputError(source.origin, "the board exceeds the limit of {} lines", max_lines);
  return game;
}

}  // namespace

Statement read_game(const Source& source, const fs::path& folder) {
  Statement statement;
  const fs::path path = folder / trim(source.text);
  const std::string extension = lower(path.extension().string());
  if (extension == ".pg" || extension == ".txt") {
    std::error_code error;
    if (!fs::exists(path, error)) throw InputError(source.origin, "there is no game file {}", path.string());
    statement.pairing = (extension == ".pg" ? read_pg_file : read_sets_file)(read_source(path));
    return statement;
  }
  const std::vector<std::string> words = words_of_name(source.text.substr(0, 1000));
  if (words.empty()) throw InputError(source.origin, "the game is empty");
  if (words[0] == "quarto") {
    statement.quarto = read_quarto(words, source.origin);
  } else {
    statement.pairing = read_tictactoe(words, source);
  }
  return statement;
}

}  // namespace pairproof
