#include "encoder/placement/input/notation.hpp"

#include <algorithm>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::placement {
namespace {

// In any case, if only one kind is so called. A kind without a name may be called X.
std::optional<std::size_t> find_kind(const Game& game, const std::string& name) {
  if (!game.has_named_kinds()) return boost::iequals(name, "x") ? std::optional<std::size_t>(0) : std::nullopt;
  std::vector<std::size_t> alike;
  for (std::size_t kind = 0; kind < game.kinds.size(); ++kind) {
    if (game.kinds[kind] == name) return kind;
    if (boost::iequals(game.kinds[kind], name)) alike.push_back(kind);
  }
  return alike.size() == 1 ? std::optional(alike[0]) : std::nullopt;
}

std::size_t read_kind(const Game& game, const Word& word) {
  if (const std::optional<std::size_t> kind = find_kind(game, word.text)) return *kind;
  throw InputError(word.origin, "{} is not a kind of piece; {}", cite(word.text),
                   game.has_named_kinds() ? "the kinds are " + listing(game.kinds, "and")
                                          : "this game has only one, which needs no name");
}

// The map that swaps each pair, and moves nothing else.
Permutation swapping(const std::vector<Words>& pairs, const char* noun, const std::vector<std::string>& names,
                     const std::function<std::size_t(const Word&)>& read) {
  Permutation map = identity(names.size());
  Mask named = 0;
  for (const Words& pair : pairs) {
    const std::size_t one = read(pair[0]);
    const std::size_t other = read(pair[1]);
    if (one == other) {
      throw InputError(pair[0].origin,
                       "{0} {1} is paired with itself; a {0} that is its own partner is left out", noun,
                       names[one]);
    }
    const Mask both = bit(one) | bit(other);
    if ((named & both) != 0)
      throw InputError(pair[0].origin, "{} {} is in two pairs", noun, names[first(named & both)]);
    named |= both;
    std::swap(map[one], map[other]);
  }
  return map;
}

Permutation reflection(const Game& game, const std::string& name, const Origin& origin) {
  const Frame& frame = game.frame;
  if (!frame.grid.is_grid()) {
    throw InputError(origin,
                     "{} needs to know where the cells lie; give them names such as r1c1, or list pairs", name);
  }
  const std::size_t run = name == "mirror" ? frame.grid.columns() : frame.grid.size();  // that is reversed
  Permutation f;
  for (const Cell place : frame.places) {
    const std::optional<Cell> partner = frame.cells[place - place % run + (run - 1 - place % run)];
    if (!partner) throw InputError(origin, "{} takes {} off the board", name, frame.grid.names[place]);
    f.push_back(*partner);
  }
  return f;
}

// A word for each place. The grid of a board with holes has "." for each hole, or nothing for any.
Words read_places(const Game& game, const Source& source) {
  const Frame& frame = game.frame;
  if (frame.grid.size() == game.board.size()) return read_grid(source, frame.grid);
  Words words;
  for (const Words& row : read_rows(source)) words.insert(words.end(), row.begin(), row.end());
  if (words.size() != game.board.size()) return read_grid(source, frame.grid);
  for (const Cell place : frame.grid.cells()) {
    if (!frame.cells[place]) words.insert(words.begin() + static_cast<std::ptrdiff_t>(place), {"."});
  }
  return words;
}

Permutation read_labels(const Game& game, const Source& source) {
  CellMarks labels;
  for (const auto& [place, word] : marks_in_order(read_places(game, source))) {
    if (is_unpaired(word)) continue;
    const std::optional<Cell> cell = game.frame.cells[place];
    if (!cell) throw InputError(word.origin, "label {} stands where the board has no cell", cite(word.text));
    labels.push_back({*cell, word});
  }
  Permutation f = identity(game.board.size());
  for (const auto& [one, other] : pairs_of_labels(game.board, labels)) std::swap(f[one], f[other]);
  return f;
}

std::string keyword_of(const Source& source) {
  return boost::replace_all_copy(boost::to_lower_copy(one_line(plain_signs(source.text))), " ", "-");
}

}  // namespace

Move read_move(const Game& game, const Source& source, std::size_t player) {
  const std::size_t size = game.covers[player].size();
  Words words;
  for (std::string& text : split(one_line(plain_signs(source.text)), " ,;"))
    words.push_back({std::move(text), source.origin});
  if (words.size() > 2 && boost::iequals(words[1].text, "on") && !game.board.find(words[1].text))
    words.erase(words.begin() + 1);
  const bool has_kind = words.size() == size + 1 && (game.has_named_kinds() || find_kind(game, words[0].text));
  if (!has_kind && (words.size() != size || game.kinds.size() > 1)) {
    throw InputError(source.origin, "a move is {}{}, such as \"{}\"",
                     game.kinds.size() > 1 ? "a kind and " : "",
                     size == 1 ? "a cell" : fmt::format("{} cells", size), sample_move(game, player));
  }
  if (has_kind && !find_kind(game, words[0].text) && find_kind(game, words.back().text))
    std::rotate(words.begin(), words.end() - 1, words.end());
  const std::size_t kind = has_kind ? read_kind(game, words[0]) : 0;
  const Cells cells = read_cells(game.board, {words.begin() + (has_kind ? 1 : 0), words.end()});
  if (const std::optional<Move> move = game.find_move(kind, mask_of(cells)); move && game.is_for(*move, player))
    return *move;
  throw InputError(source.origin, "no piece covers {}; a piece has the shape {}", game.board.list(cells),
                   game.covers[player].shape);
}

std::string move_text(const Game& game, std::size_t kind, Mask cells) {
  return (game.has_named_kinds() ? game.kinds[kind] + " on " : "") + game.board.list(cells_of(cells));
}

std::string move_text(const Game& game, Move move) {
  return move_text(game, game.kind(move), game.cells(move));
}

std::string sample_move(const Game& game, std::size_t player) {
  if (game.moves_of(player).empty()) return "";
  return move_text(game, game.below.empty() ? game.moves_of(player).front() : game.moves_of(player).back());
}

Json moves_json(const Game& game, const Moves& moves) {
  Json list = Json::array();
  for (const Move move : moves) {
    const Cells cells = cells_of(game.cells(move));
    Json& json = list.emplace_back();
    if (cells.size() == 1) json["cell"] = game.board.names[cells[0]];
    if (cells.size() > 1) json["cells"] = cells_json(game.board, cells);
    if (game.has_named_kinds()) json["piece"] = game.kinds[game.kind(move)];
  }
  return list;
}

Permutation read_partners(const Game& game, const Source& source, std::vector<std::string>& notes) {
  const Board& board = game.board;
  const std::string keyword = keyword_of(source);
  if (keyword == "half-turn" || keyword == "mirror") return reflection(game, keyword, source.origin);
  if (source.text.find("\\begin") == std::string::npos && has_bracketed_pairs(source)) {
    Permutation f = swapping(read_bracketed_pairs(source), "cell", board.names,
                             [&](const Word& word) { return read_cell(board, word); });
    Cells fixed;
    for (const Cell cell : board.cells()) {
      if (f[cell] == cell) fixed.push_back(cell);
    }
    if (!fixed.empty())
      notes.push_back(source.origin.text() + ": a cell in no pair is its own partner: " + board.list(fixed));
    return f;
  }
  const bool is_prose = keyword.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == std::string::npos;
  if (is_prose && board.size() > 2 && std::ranges::count(keyword, '-') < 2) {
    throw InputError(source.origin,
                     "{} is no map of the cells; write half-turn, mirror, a grid of labels or pairs",
                     cite(source.text));
  }
  if (!game.frame.grid.is_grid()) {
    refuse_doubtful_order(board, read_grid_rows(source, board).rows);
    notes.push_back(source.origin.text() +
                    ": the labels go to the cells in this order: " + board.list(game.frame.places));
  }
  return read_labels(game, source);
}

Permutation read_kind_swaps(const Game& game, const Source& source) {
  if (keyword_of(source) == "same") return identity(game.kinds.size());
  if (!has_bracketed_pairs(source))
    throw InputError(source.origin, "expected same, or pairs of kinds such as (A B)(C D), not {}",
                     cite(source.text));
  return swapping(read_bracketed_pairs(source), "kind", game.kinds, [&](const Word& word) {
    if (!game.has_named_kinds())
      throw InputError(word.origin, "this game has one kind of piece, so none can be swapped");
    return read_kind(game, word);
  });
}

std::vector<std::string> partner_labels(const Game& game, const Permutation& f) {
  const Frame& frame = game.frame;
  std::vector<std::string> labels(frame.grid.size(), ".");
  std::size_t pairs = 0;
  for (const Cell cell : game.board.cells()) {
    if (cell < f[cell]) labels[frame.places[cell]] = labels[frame.places[f[cell]]] = std::to_string(++pairs);
  }
  return labels;
}

std::string partners_text(const Game& game, const Permutation& f, std::string_view row_end) {
  return grid_text(game.frame.grid, partner_labels(game, f), row_end);
}

std::string kind_swaps_text(const Game& game, const Permutation& theta) {
  std::string text;
  for (std::size_t kind = 0; kind < theta.size(); ++kind) {
    if (kind < theta[kind]) text += fmt::format("({} {})", game.kinds[kind], game.kinds[theta[kind]]);
  }
  return text.empty() ? "same" : text;
}

}  // namespace pairproof::placement
