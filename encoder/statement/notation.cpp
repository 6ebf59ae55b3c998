#include "encoder/statement/notation.hpp"

#include <algorithm>
#include <map>

#include "encoder/quarto/rules/likeness.hpp"

namespace pairproof {
namespace {

using quarto::Game;
using quarto::Piece;

std::optional<std::size_t> trait_of(const Game& game, char letter) {
  const auto place = static_cast<std::size_t>(letter - 'a');
  if (place >= game.traits()) return std::nullopt;
  return game.traits() - 1 - place;
}

// The words of "(a b)(c d)", two by two.
std::vector<Words> read_bracketed_pairs(const Source& source) {
  const std::string spaced = replace_all(replace_all(source.text, "(", " ( "), ")", " ) ");
  std::vector<Words> pairs;
  bool open = false;
  for (const Words& row : read_rows({spaced, source.origin})) {
    for (const Word& word : row) {
      if (word.text == "(" && !open) {
        pairs.emplace_back();
      } else if (word.text == ")" && open) {
        if (pairs.back().size() != 2)
          throw InputError(word.origin, "pair {} has {} members, not two", pairs.size(), pairs.back().size());
      } else if (open && word.text != "(") {
        pairs.back().push_back(word);
      } else {
        throw InputError(word.origin, "{} is out of place among pairs such as (a b)(c d)", cite(word.text));
      }
      open = word.text != ")";
    }
  }
  if (open) throw InputError(source.origin, "the last pair has no closing bracket");
  return pairs;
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

template <class Read>
Permutation involution_of(const std::vector<Words>& pairs, const Origin& origin, const std::string& noun,
                          const std::vector<std::string>& names, Read read) {
  const std::size_t none = names.size();
  Permutation map(none, none);
  for (const Words& pair : pairs) {
    const std::array<std::size_t, 2> members{read(pair[0]), read(pair[1])};
    for (std::size_t i = 0; i < 2; ++i) {
      const std::string shown = pair[i].text == names[members[i]]
                                    ? pair[i].text
                                    : fmt::format("{} ({})", pair[i].text, names[members[i]]);
      if (members[0] == members[1])
        throw InputError(pair[i].origin, "{} {} is paired with itself", noun, shown);
      if (map[members[i]] != none) throw InputError(pair[i].origin, "{} {} is in two pairs", noun, shown);
      map[members[i]] = members[1 - i];
    }
  }
  std::vector<std::string> single;
  for (std::size_t i = 0; i < none; ++i) {
    if (map[i] == none) single.push_back(names[i]);
  }
  if (!single.empty()) throw InputError(origin, "these {}s are in no pair: {}", noun, fmt::join(single, ", "));
  return map;
}

}  // namespace

Cell read_cell(const Board& board, const Word& word) {
  if (const auto cell = board.find(word.text)) return *cell;
  if (const auto cell = board.find(lower(word.text))) return *cell;
  throw InputError(word.origin, "{} is not a cell; the cells run from {} to {}", cite(word.text),
                   board.names.front(), board.names.back());
}

Piece read_piece(const Game& game, const Word& word, Mask ignored) {
  const std::string text = lower(word.text);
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
      throw InputError(word.origin, "{} is not a piece; write one like {}, or as {} bits", cite(word.text),
                       game.piece_name(Piece(0x15 % game.size()), ignored), count(wanted));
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
    throw InputError(word.origin, "piece {} lacks trait {}", cite(word.text),
                     game.trait_names(wanted & ~named));
  return Piece(piece);
}

Mask read_traits(const Game& game, const Source& source) {
  Mask traits = 0;
  for (const std::string& word :
       split(replace_all(lower(plain_signs(source.text)), " and ", " "), " \t\r\n,;{}$")) {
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

std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const Words& grid) {
  std::map<std::string, Cells> places;
  for (const Cell cell : board.cells()) {
    if (!grid[cell].text.empty()) places[grid[cell].text].push_back(cell);
  }
  std::vector<std::pair<Cell, Cell>> pairs;
  std::vector<std::string> faults;
  Cell worst;  // a label that stands too often shows the slip better than one that stands alone
  for (const auto& [label, cells] : places) {
    if (cells.size() == 2) {
      pairs.emplace_back(cells[0], cells[1]);
    } else if (faults.size() < 4) {
      if (faults.empty() || cells.size() > 2) worst = cells.back();
      const std::string times = cells.size() == 1 ? "once" : fmt::format("{} times", cells.size());
      faults.push_back(fmt::format("label {} stands {} ({:.80})", cite(label), times, board.list(cells)));
    }
  }
  if (!faults.empty())
    throw InputError(grid[worst].origin, "{}; each label must stand twice", fmt::join(faults, ", and "));
  return pairs;
}

Permutation read_cell_pairs(const Board& board, const Source& source) {
  if (source.text.find('(') != std::string::npos && source.text.find("\\begin") == std::string::npos) {
    return involution_of(read_bracketed_pairs(source), source.origin, "cell", board.names,
                         [&](const Word& word) { return read_cell(board, word); });
  }
  Permutation map(board.size());
  for (const auto& [a, b] : pairs_of_labels(board, read_grid(source, board))) {
    map[a] = b;
    map[b] = a;
  }
  return map;
}

Permutation read_piece_pairs(const Game& game, const Source& source) {
  const std::string text = trim(lower(plain_signs(source.text)));
  if (text == "complement" || text.starts_with("flip")) {
    const Mask flips =
        text == "complement" ? game.size() - 1 : read_traits(game, {text.substr(4), source.origin});
    if (flips == 0)
      throw InputError(source.origin, "\"flip\" needs a trait: otherwise each piece is paired with itself");
    Permutation map;
    for (const Piece piece : game.pieces()) map.push_back(piece ^ flips);
    return map;
  }
  std::vector<std::string> names;
  for (const Piece piece : game.pieces()) names.push_back(game.piece_name(piece));
  return involution_of(
      text.find('(') != std::string::npos ? read_bracketed_pairs(source) : read_table_of_pairs(source),
      source.origin, "piece", names, [&](const Word& word) { return read_piece(game, word); });
}

quarto::Pattern read_pattern(const Game& game, const Source& source, Mask ignored) {
  const Words grid = read_grid(source, game.board());
  quarto::Pattern pattern;
  for (const Cell cell : game.board().cells()) {
    const std::string word = lower(grid[cell].text);
    if (word == "x" || word == "×") {
      pattern.last |= bit(cell);
    } else if (word != ".") {
      pattern.shown |= bit(cell);
      pattern.pieces[cell] = static_cast<std::uint8_t>(read_piece(game, grid[cell], ignored));
    }
  }
  if (pattern.last != 0 && count(pattern.last) != 2) {
    throw InputError(grid[first(pattern.last)].origin,
                     "the board has {} x; it needs two, for the last two cells, or none", count(pattern.last));
  }
  return pattern;
}

std::vector<std::size_t> read_lines(const Board& board, const Source& source) {
  std::string name = lower(one_line(replace_all(plain_signs(source.text), "-", " ")));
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

quarto::Fraction read_rate(const Source& source) {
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
  return quarto::Fraction{*numerator, *denominator}.reduced();
}

std::vector<std::string> pair_labels(const quarto::Strategy& strategy) {
  std::vector<std::string> labels(strategy.f.size());
  std::size_t number = 0;
  for (const Cell cell : strategy.first_cells())
    labels[cell] = labels[strategy.partner(cell)] = std::to_string(++number);
  return labels;
}

std::string grid_text(const Board& board, const std::vector<std::string>& words, std::string_view row_end) {
  std::string text;
  for (const Cell cell : board.cells()) {
    if (cell > 0) text += cell % board.columns() == 0 ? row_end : " ";
    text += words[cell];
  }
  return text;
}

std::string pieces_text(const Game& game, const quarto::Strategy& strategy) {
  if (const std::optional<Mask> flips = quarto::flipped_traits(strategy)) {
    return *flips == game.size() - 1 ? "complement" : "flip " + game.trait_names(*flips);
  }
  std::string text;
  for (const Piece piece : game.pieces()) {
    if (piece < strategy.partner(piece))
      text += fmt::format("({0:0{2}b} {1:0{2}b})", std::size_t{piece}, strategy.theta[piece], game.traits());
  }
  return text;
}

}  // namespace pairproof
