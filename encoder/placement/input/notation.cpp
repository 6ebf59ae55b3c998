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
  for (const Words& pair : pairs) {
    const std::size_t one = read(pair[0]);
    const std::size_t other = read(pair[1]);
    if (one == other) {
      throw InputError(pair[0].origin,
                       "{0} {1} is paired with itself; a {0} that is its own partner is left out", noun,
                       names[one]);
    }
    for (const std::size_t named : {std::min(one, other), std::max(one, other)}) {
      if (map[named] != named) throw InputError(pair[0].origin, "{} {} is in two pairs", noun, names[named]);
    }
    std::swap(map[one], map[other]);
  }
  return map;
}

bool is_graph_called(const Game& game, char letter) {
  const std::string name =
      game.board.graph && game.board.form == Layout::Form::vertices ? game.board.graph->name : "";
  return name.starts_with(letter) && is_number(name.substr(1));
}

Permutation map_by_name(const Game& game, Axes axes, const std::string& name, const Origin& origin) {
  const Frame& frame = game.frame;
  if (is_graph_called(game, 'P') || is_graph_called(game, 'C')) return map_by(game, axes, origin);
  if (!frame.grid.is_grid()) {
    throw InputError(origin,
                     "{} needs to know where the cells lie; give them names such as r1c1, or list pairs", name);
  }
  const std::optional<Permutation> of_places = axes.map_of(frame.grid);
  if (!of_places) throw InputError(origin, "{} needs an even number of columns", name);
  Permutation f;
  for (const Cell place : frame.places) {
    const std::optional<Cell> partner = frame.cells[(*of_places)[place]];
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
  if (const std::optional<Move> move = game.find_move(kind, mask_of<WideSet>(cells));
      move && game.is_for(*move, player))
    return *move;
  throw InputError(source.origin, "no piece covers {}; a piece has the shape {}", game.board.list(cells),
                   game.covers[player].shape);
}

std::string move_text(const Game& game, std::size_t kind, const Cells& cells) {
  return (game.has_named_kinds() ? game.kinds[kind] + " on " : "") + game.board.list(cells);
}

std::string move_text(const Game& game, Move move) { return move_text(game, game.kind(move), game.spot(move)); }

std::string sample_move(const Game& game, std::size_t player) {
  if (game.moves_of(player).empty()) return "";
  return move_text(game, game.below.empty() ? game.moves_of(player).front() : game.moves_of(player).back());
}

Json moves_json(const Game& game, const Moves& moves) {
  Json list = Json::array();
  for (const Move move : moves) {
    const Cells& cells = game.spot(move);
    Json& json = list.emplace_back();
    if (cells.size() == 1) json["cell"] = game.board.names[cells[0]];
    if (cells.size() > 1) json["cells"] = cells_json(game.board, cells);
    if (game.has_named_kinds()) json["piece"] = game.kinds[game.kind(move)];
  }
  return list;
}

std::optional<Axes> axes_called(const Game& game, const Source& source) {
  using enum AxisMap;
  const std::string name = keyword_of(source);
  if (name == "half-shift" || (name == "half-turn" && is_graph_called(game, 'C'))) return Axes{keep, shift};
  if (name == "half-turn") return Axes{reverse, reverse};
  if (name == "mirror") return Axes{keep, reverse};
  if (name == "flip") return Axes{reverse, keep};
  return std::nullopt;
}

Permutation map_by(const Game& game, Axes axes, const Origin& origin) {
  if (std::optional<Permutation> f = axes.map_of(game.board)) return *f;
  throw InputError(origin, "f goes half of the way round, which needs an even length");
}

bool names_centre(const Game& game, const Source& source) {
  return is_among(keyword_of(source), "centre center the-centre the-center") &&
         !find_cell(game.board, one_line(source.text));
}

Move the_centre(const Game& game, const Strategy& strategy, const Origin& origin) {
  const Moves centres = centres_of(game, strategy);
  if (centres.size() == 1) return centres[0];
  throw InputError(origin, "the centre is the one piece that is its own image, but {}",
                   centres.empty()
                       ? "no piece is"
                       : fmt::format("{} are, such as {} and {}", centres.size(),
                                     cite(move_text(game, centres[0])), cite(move_text(game, centres[1]))));
}

Permutation read_partners(const Game& game, const Source& source, std::vector<std::string>& notes) {
  const Board& board = game.board;
  const std::string keyword = keyword_of(source);
  if (const std::optional<Axes> axes = axes_called(game, source))
    return map_by_name(game, *axes, keyword, source.origin);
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
    throw InputError(
        source.origin,
        "{} is no map of the cells; write half-turn, mirror, flip, half-shift, a grid of labels or pairs",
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
