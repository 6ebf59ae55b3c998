#include "encoder/quarto/notation.hpp"

#include <algorithm>

#include "encoder/quarto/rules/likeness.hpp"

namespace pairproof::quarto {
namespace {

std::optional<std::size_t> trait_of(const Game& game, char letter) {
  const auto place = static_cast<std::size_t>(letter - 'a');
  if (place >= game.traits()) return std::nullopt;
  return game.traits() - 1 - place;
}

// The paper's table for theta has two rows, with each piece above its partner. Two columns do as well.
std::vector<Words> read_table_of_pairs(const Source& source) {
  std::vector<Words> rows = read_rows(source);
  const bool two_columns = std::ranges::all_of(rows, [](const Words& row) { return row.size() == 2; });
  if (two_columns && rows.size() > 2) return rows;
  if (two_columns || rows.size() != 2 || rows[0].size() != rows[1].size()) {
    throw InputError(source.origin, "expected \"flip d\", \"complement\" or pairs such as (abcd abcd'), not {}",
                     cite(source.text));
  }
  std::vector<Words> pairs;
  for (std::size_t i = 0; i < rows[0].size(); ++i) pairs.push_back({rows[0][i], rows[1][i]});
  return pairs;
}

bool is_hexadecimal(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::size_t hexadecimal_width(const Game& game) { return (game.traits() + 3) / 4; }

// Whether the words are in hexadecimal without saying so. 0 and 1 may be bits that have lost their leading
// zeros, a to d may be traits, and 12 may be decimal, so such words alone do not show it.
bool is_bare_hexadecimal(const Game& game, const Words& words) {
  bool shown = false;
  for (const Word& word : words) {
    const std::string text = boost::to_lower_copy(word.text);
    if (text.starts_with("0x")) continue;
    if (!is_hexadecimal(text) || text.size() != hexadecimal_width(game)) return false;
    const bool is_decimal = to_number(text).has_value();
    if (text.size() == 1 ? text[0] > '1' && !trait_of(game, text[0]) : !is_decimal && !trait_of(game, text[0]))
      shown = true;
  }
  return shown;
}

Piece read_hexadecimal_piece(const Game& game, const Word& word, Mask ignored) {
  if (ignored != 0) {
    throw InputError(
        word.origin,
        "piece {} is in hexadecimal, which names every trait, but {} is ignored; write letters or bits",
        cite(word.text), game.trait_names(ignored));
  }
  const std::string text = boost::to_lower_copy(word.text);
  const std::string digits = text.substr(text.starts_with("0x") ? 2 : 0);
  if (!is_hexadecimal(digits) || digits.size() > 2 || std::stoul(digits, nullptr, 16) >= game.size()) {
    throw InputError(word.origin, "{} is not a piece; in hexadecimal they run from 0x0 to 0x{:x}",
                     cite(word.text), game.size() - 1);
  }
  return Piece(std::stoul(digits, nullptr, 16));
}

std::string hexadecimal_advice(const Game& game, const std::string& text, Mask ignored) {
  if (ignored != 0 || !is_hexadecimal(text) || text.size() > hexadecimal_width(game)) return "";
  return fmt::format("; if it is hexadecimal, write 0x{}", text);
}

}  // namespace

Game read_game(const GameName& name) {
  const std::vector<std::string>& words = name.words;
  const Origin& origin = name.source.origin;
  const std::vector<std::string> sizes{"2x2", "4x4", "8x8", "4x4x4"};
  GridShape shape{{4, 4}};
  bool twist = false;
  bool has_size = false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    for (const std::string& word : split(words[i], ",")) {
      if (!has_size && std::ranges::count(sizes, word) > 0) {
        has_size = true;
        shape.sides = *numbers_of(word, 'x');
      } else if (word == "twist") {
        twist = true;
      } else if (word == "squares") {
        shape.squares = true;
      } else if (word == "torus") {
        shape.torus = true;
      } else if (word == "no-diagonals") {
        shape.diagonals = false;
      } else if (numbers_of(word, 'x')) {
        throw InputError(origin, "Quarto is played on one of {}; not on {}", fmt::join(sizes, ", "),
                         cite(word));
      } else {
        throw InputError(origin, "{} is not a variant of Quarto{}", cite(word),
                         suggestion(word, {"twist", "squares", "torus", "no-diagonals"}));
      }
    }
  }
  shape.length = shape.sides[0];
  Game game(shape, twist);
  if (twist && !game.has_trees())
    throw InputError(origin, "Quarto with the twist has a limit of {} cells", max_tree_cells);
  return game;
}

Piece read_piece(const Game& game, const Word& word, Mask ignored) {
  const std::string text = boost::to_lower_copy(word.text);
  if (text.starts_with("0x")) return read_hexadecimal_piece(game, word, ignored);
  const Mask wanted = (game.size() - 1) & ~ignored;
  Mask piece = 0;
  Mask named = 0;
  if (text.find_first_not_of("01") == std::string::npos && text.size() == count(wanted)) {
    std::size_t place = text.size();
    for (const std::size_t trait : Members<>{wanted}) piece |= text[--place] == '1' ? bit(trait) : 0;
    return Piece(piece);
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::optional<std::size_t> trait = trait_of(game, text[i]);
    if (!trait || contains(named, *trait)) {
      constexpr std::size_t every_other_trait = 0b010101;
      throw InputError(word.origin, "{} is not a piece; write one like {}, or as {} bits{}", cite(word.text),
                       game.piece_name(Piece(every_other_trait % game.size()), ignored), count(wanted),
                       hexadecimal_advice(game, text, ignored));
    }
    if (contains(ignored, *trait))
      throw InputError(word.origin, "piece {} has trait {}, which is ignored", cite(word.text), text[i]);
    named |= bit(*trait);
    if (i + 1 < text.size() && text[i + 1] == '\'') {
      piece |= bit(*trait);
      ++i;
    }
  }
  if (named != wanted)
    throw InputError(word.origin, "piece {} lacks trait {}{}", cite(word.text),
                     game.trait_names(wanted & ~named), hexadecimal_advice(game, text, ignored));
  return Piece(piece);
}

std::vector<Piece> read_pieces(const Game& game, const Words& words, Mask ignored) {
  const auto read = is_bare_hexadecimal(game, words) ? read_hexadecimal_piece : read_piece;
  std::vector<Piece> pieces;
  pieces.reserve(words.size());
  for (const Word& word : words) pieces.push_back(read(game, word, ignored));
  return pieces;
}

Mask read_traits(const Game& game, const Source& source) {
  Mask traits = 0;
  for (const std::string& word :
       split(boost::replace_all_copy(boost::to_lower_copy(plain_signs(source.text)), " and ", " "),
             " \t\r\n,;{}$")) {
    for (const char letter : word) {
      const std::optional<std::size_t> trait = trait_of(game, letter);
      if (!trait)
        throw InputError(source.origin, "{} is not a trait; the traits are {}", cite(word),
                         game.trait_names(game.size() - 1));
      if (contains(traits, *trait)) throw InputError(source.origin, "trait {} is named twice", letter);
      traits |= bit(*trait);
    }
  }
  return traits;
}

Permutation piece_involution(const Game& game, const std::vector<Words>& pairs, const Origin& origin) {
  std::vector<std::string> names;
  for (const Piece piece : game.pieces()) names.push_back(game.piece_name(piece));
  Words words;
  for (const Words& pair : pairs) words.insert(words.end(), pair.begin(), pair.end());
  const auto read = is_bare_hexadecimal(game, words) ? read_hexadecimal_piece : read_piece;
  return involution_of(pairs, origin, "piece", names, [&](const Word& word) { return read(game, word, 0); });
}

Permutation read_piece_pairs(const Game& game, const Source& source) {
  const std::string text = boost::trim_copy(boost::to_lower_copy(plain_signs(source.text)));
  if (text == "complement" || text.starts_with("flip")) {
    const Mask flips =
        text == "complement" ? game.size() - 1 : read_traits(game, {text.substr(4), source.origin});
    if (flips == 0)
      throw InputError(source.origin, "\"flip\" needs a trait: otherwise each piece is paired with itself");
    Permutation map;
    for (const Piece piece : game.pieces()) map.push_back(piece ^ flips);
    return map;
  }
  return piece_involution(
      game, has_bracketed_pairs(source) ? read_bracketed_pairs(source) : read_table_of_pairs(source),
      source.origin);
}

Pattern read_pattern(const Game& game, const Source& source, Mask ignored) {
  const Words grid = read_grid(source, game.board());
  Pattern pattern;
  Words shown;
  for (const Cell cell : game.board().cells()) {
    const std::string word = boost::to_lower_copy(grid[cell].text);
    if (word == "x" || word == "×") {
      pattern.last |= bit(cell);
    } else if (word != "." && !word.empty()) {
      pattern.shown |= bit(cell);
      shown.push_back(grid[cell]);
    }
  }
  const std::vector<Piece> pieces = read_pieces(game, shown, ignored);
  std::size_t next = 0;
  for (const Cell cell : Members<Cell>{pattern.shown})
    pattern.pieces[cell] = static_cast<std::uint8_t>(pieces[next++]);
  if (pattern.last != 0 && count(pattern.last) != 2) {
    throw InputError(grid[first(pattern.last)].origin,
                     "the board has {} x; it needs two, for the last two cells, or none", count(pattern.last));
  }
  return pattern;
}

std::vector<std::size_t> read_lines(const Board& board, const Source& source) {
  std::string name =
      boost::to_lower_copy(one_line(boost::replace_all_copy(plain_signs(source.text), "-", " ")));
  const std::size_t digit = name.find_first_of("0123456789");
  if (digit != std::string::npos && digit > 0 && name[digit - 1] != ' ') name.insert(digit, " ");
  std::vector<std::size_t> found;
  std::vector<std::string> choices;
  for (std::size_t index = 0; index < board.lines.size(); ++index) {
    const Line& line = board.lines[index];
    if (name == line.name() || name == line.kind + "s") found.push_back(index);
    if (line.number == 1) choices.push_back(line.kind + "s");
    choices.push_back(line.name());
  }
  if (!found.empty()) return found;
  throw InputError(source.origin, "the game has no line {}{}", cite(source.text), suggestion(name, choices));
}

void read_symmetry_kind(const Source& source, UpTo& up_to) {
  const std::string word = boost::to_lower_copy(one_line(source.text));
  std::vector<std::string> choices;
  for (const auto& [name, kind] : symmetry_kinds) {
    if (word == name) up_to.*kind = true;
    choices.emplace_back(name);
  }
  if (std::ranges::count(choices, word) == 0)
    throw InputError(source.origin, "{} is no kind of symmetry{}", cite(source.text),
                     suggestion(word, choices));
}

Fraction read_rate(const Source& source) {
  const std::string text = fmt::format("{}", fmt::join(split(plain_signs(source.text), " \t\\"), ""));
  std::optional<std::uint64_t> numerator;
  std::optional<std::uint64_t> denominator;
  if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
    numerator = to_number(text.substr(0, slash));
    denominator = to_number(text.substr(slash + 1));
  } else {
    const bool percent = text.ends_with('%');
    std::string digits = text.substr(0, text.size() - (percent ? 1 : 0));
    const std::size_t point = std::min(digits.find_first_of(".,"), digits.size());
    digits.erase(point, 1);
    numerator = to_number(digits);
    denominator = to_number("1" + std::string(digits.size() - point + (percent ? 2 : 0), '0'));
  }
  if (!numerator || !denominator || *denominator == 0 || *numerator > *denominator) {
    throw InputError(
        source.origin,
        "{} is not a rate from 0 to 100%; write \"99.99%\" or \"9999/10000\", with at most 19 digits",
        cite(source.text));
  }
  return Fraction{*numerator, *denominator}.reduced();
}

std::vector<std::string> pair_labels(const Strategy& strategy) {
  std::vector<std::string> labels(strategy.f.size());
  std::size_t number = 0;
  for (const Cell cell : strategy.first_cells())
    labels[cell] = labels[strategy.partner(cell)] = std::to_string(++number);
  return labels;
}

std::string pieces_text(const Game& game, const Strategy& strategy) {
  if (const std::optional<Mask> flips = flipped_traits(strategy)) {
    return *flips == game.size() - 1 ? "complement" : "flip " + game.trait_names(*flips);
  }
  std::string text;
  for (const Piece piece : game.pieces()) {
    if (piece < strategy.partner(piece))
      text += fmt::format("({0:0{2}b} {1:0{2}b})", std::size_t{piece}, strategy.theta[piece], game.traits());
  }
  return text;
}

}  // namespace pairproof::quarto
