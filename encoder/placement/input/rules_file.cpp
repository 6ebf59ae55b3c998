#include "encoder/placement/input/rules_file.hpp"

#include <algorithm>
#include <set>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/name_pattern.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::placement {
namespace {

template <class Value, std::size_t size>
void read_choice(const TomlValue& table, const char* key, const std::array<Named<Value>, size>& names,
                 Value& choice) {
  const TomlValue* value = table.find(key);
  if (value == nullptr) return;
  const std::string word =
      boost::replace_all_copy(boost::to_lower_copy(one_line(plain_signs(value->text().text))), " ", "-");
  std::vector<std::string> known;
  for (const Named<Value>& named : names) {
    known.emplace_back(named.name);
    if (named.name == word) choice = named.value;
  }
  if (std::ranges::count(known, word) == 0)
    throw InputError(value->source.origin, "{} is no value of {}{}", cite(word), key, suggestion(word, known));
}

// It must survive as one word in a move and between the brackets of theta.
bool is_kind_name(const std::string& name) {
  const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 0x80; };
  const auto is_part = [&](unsigned char c) { return is_letter(c) || c == '-' || c == '\''; };
  return !name.empty() && name.size() <= max_name_bytes && is_letter(static_cast<unsigned char>(name[0])) &&
         std::ranges::all_of(name, is_part) && one_line(plain_signs(name)) == name;
}

std::vector<std::string> read_kinds(const TomlValue& value) {
  if (value.type != TomlValue::Type::list || value.members.empty())
    throw InputError(value.source.origin, R"(kinds must be a list of names, such as ["A", "B"])");
  if (value.members.size() > max_kinds)
    throw InputError(value.source.origin, "the rules exceed the limit of {} kinds", max_kinds);
  std::vector<std::string> kinds;
  for (const TomlValue& member : value.members) {
    const auto& [name, origin] = member.text_or_integer();
    if (!is_kind_name(name)) {
      throw InputError(origin,
                       "{} is no name for a kind; use one word of letters and digits, of at most {} bytes",
                       cite(name), max_name_bytes);
    }
    if (std::ranges::count(kinds, name) > 0) throw InputError(origin, "the kind {} is named twice", cite(name));
    kinds.push_back(name);
  }
  return kinds;
}

std::uint64_t read_copies(const TomlValue& value) {
  const std::uint64_t copies = to_number(boost::trim_copy(value.source.text)).value_or(0);
  if (copies == 0) {
    throw InputError(value.source.origin,
                     "copies must be a positive whole number, such as 2; for no limit, leave the key out");
  }
  return copies;
}

// These two return the value of `board` for a copy of the rules.
std::string read_graph_board(RulesFile& file, const GameName& name) {
  NamedBoard named = read_graph_game(name);
  const WrittenSubject written = written_board(named.name, named.board);
  file.written.files = written.files;
  file.notes = std::move(named.notes);
  file.rules.board_name = std::move(named.name);
  file.rules.board = std::move(named.board);
  return written.game;
}

std::string read_board(RulesFile& file, const GameName& name, const Family* lines) {
  const Origin& origin = name.source.origin;
  const std::vector<std::string> extensions = board_extensions();
  if (std::ranges::count(extensions, name.extension) == 0) {
    if (names_graph_game(name.words) || names_edges_of_graph(name.words)) return read_graph_board(file, name);
    if (name.words.empty() || !names_tictactoe(name.words)) {
      throw InputError(
          origin,
          R"({} is no board; boards look like "tictactoe 4x4 k=3", "edges of P5", or the path of a {} file)",
          cite(name.source.text), listing(extensions, "or"));
    }
    set_named_board(file.rules, name.words, name);
    return file.rules.board_name;
  }
  const std::string notice = fmt::format("# {}", replaceable_notice);
  if (const std::optional<Board> board =
          name.extension == ".pg" && lines != nullptr ? lines->bare_board(name) : std::nullopt) {
    file.rules.board = *board;
    Json sets = Json::array();
    for (const Line& line : board->lines) sets.push_back(cells_json(*board, line.cells));
    file.written.files["board.json"] = notice + Json{{"cells", board->names}, {"sets", sets}}.dump() + "\n";
    return "board.json";
  }
  const Source source = name.read_file();
  SetList list = name.extension == ".hgr" ? read_hypergraph(source) : read_set_list(source);
  file.rules.board = std::move(list.board);
  file.notes = std::move(list.notes);
  if (Frame(file.rules.board).grid.is_grid() && !place_of_r1c1(file.rules.board.names[0])) {
    file.notes.push_back(source.origin.name +
                         ": the cells are laid out with a1 at the top left, and the letters as columns");
  }
  std::string copy = "board" + name.extension;
  file.written.files[copy] = (source.text.starts_with(notice) ? "" : notice) + source.text;
  return copy;
}

std::string rules_toml(const Rules& rules, const std::string& board) {
  std::string text = fmt::format("# {}board = {}\n", replaceable_notice, toml_string(board));
  if (rules.has_named_kinds()) text += fmt::format("kinds = [\"{}\"]\n", fmt::join(rules.kinds, "\", \""));
  if (rules.copies) text += fmt::format("copies = {}\n", *rules.copies);
  const auto& [first_covers, second_covers] = rules.covers;
  text += first_covers.shape == second_covers.shape
              ? fmt::format("covers = \"{}\"\n", first_covers.shape)
              : fmt::format("covers = [\"{}\", \"{}\"]\n", first_covers.shape, second_covers.shape);
  if (!rules.turning || first_covers.shape != second_covers.shape)
    text += fmt::format("turning = {}\n", rules.turning);
  if (!rules.below.empty()) text += "gravity = true\n";
  if (!rules.alternates()) text += fmt::format("turns = [{}, {}]\n", rules.turns[0], rules.turns[1]);
  return text + fmt::format("ends = \"{}\"\ncompleting = \"{}\"\nstuck = \"{}\"\nforbid = \"{}\"\n",
                            name_among(ends_names, rules.ends), name_among(completing_names, rules.completing),
                            name_among(stuck_names, rules.stuck), name_among(forbid_names, rules.forbid));
}

void refuse_idle_completing(const TomlValue& table, const Rules& rules) {
  // The copy of the rules that audit keeps has every key, and so the default of this one beside "never".
  const TomlValue* completing = table.find("completing");
  const bool is_as_written = table.find("ends") != nullptr && rules.completing == Rules().completing;
  if (completing != nullptr && rules.ends == Ends::never && !is_as_written) {
    throw InputError(completing->source.origin,
                     "completing is for a line that ends the game, and none does; add ends = \"one-owner\", "
                     "\"first-owns\", \"full\", "
                     "\"one-kind\" or \"all-kinds-differ\", or delete completing");
  }
}

std::array<std::size_t, 2> read_turns(const TomlValue& value) {
  std::vector<std::size_t> turns;
  for (const TomlValue& member : value.list())
    turns.push_back(to_number(boost::trim_copy(member.source.text)).value_or(0));
  if (turns.size() != 2 || std::ranges::min(turns) == 0 || std::ranges::max(turns) > max_board) {
    throw InputError(value.source.origin,
                     "turns must be the numbers of moves in a turn of the first player and of the second, from "
                     "1 to {}, such as [1, 2]",
                     max_board);
  }
  return {turns[0], turns[1]};
}

}  // namespace

std::vector<std::string> board_extensions() {
  std::vector<std::string> extensions = set_list_extensions();
  extensions.emplace_back(".pg");
  return extensions;
}

Rules rules_in(const TomlValue& table) {
  Rules rules;
  if (const TomlValue* kinds = table.find("kinds")) rules.kinds = read_kinds(*kinds);
  if (const TomlValue* copies = table.find("copies")) rules.copies = read_copies(*copies);
  if (const TomlValue* turning = table.find("turning")) rules.turning = turning->boolean();
  if (const TomlValue* turns = table.find("turns")) rules.turns = read_turns(*turns);
  read_choice(table, "ends", ends_names, rules.ends);
  read_choice(table, "completing", completing_names, rules.completing);
  read_choice(table, "stuck", stuck_names, rules.stuck);
  read_choice(table, "forbid", forbid_names, rules.forbid);
  return rules;
}

void set_named_board(Rules& rules, std::vector<std::string> words, const GameName& name) {
  // Where lines play no part, the size is enough. Lines of one cell leave every symmetry to the pieces.
  const bool has_lines =
      words.size() < 2 || !numbers_of(words[1], 'x') ||
      std::ranges::any_of(words, [](const auto& word) { return word.find('=') != word.npos; });
  if (!rules.lines_matter() && !has_lines) words.emplace_back("k=1");
  NamedBoard named = read_tictactoe(words, name);
  rules.board_name = std::move(named.name);
  rules.board = std::move(named.board);
}

Covers covers_of(const Rules& rules, const Source& shape) {
  if (boost::iequals(one_line(shape.text), edge_shape)) {
    if (!rules.board_name.starts_with("edges of "))
      throw InputError(shape.origin, "a piece can cover an edge only on a board such as \"edges of P5\"");
    std::set<Cells, SpotOrder> edges;
    for (const Line& edge : rules.board.lines) edges.insert(edge.cells);
    return {edge_shape, {edges.begin(), edges.end()}};
  }
  const Shape points = read_shape({boost::trim_copy(shape.text), shape.origin});
  Covers covers{shape_text(points)};
  if (points.size() == 1) {
    for (const Cell cell : rules.board.cells()) covers.spots.push_back({cell});
    return covers;
  }
  const Frame frame(rules.board);
  if (!frame.grid.is_grid()) {
    throw InputError(shape.origin,
                     "a piece on several cells needs to know where they lie; give them names such as r1c1");
  }
  if (!rules.turning && frame.grid.sides.size() > 2)
    throw InputError(
        shape.origin,
        "a shape that may not be turned needs a flat board, since it has no one way to lie in a cube");
  const std::vector<Cells> copies =
      frame.copies_of(points, rules.turning, rules.board_name.ends_with(" torus"));
  const std::set<Cells, SpotOrder> spots(copies.begin(), copies.end());
  covers.spots.assign(spots.begin(), spots.end());
  return covers;
}

void set_gravity(Rules& rules, const Origin& origin) {
  const Frame frame(rules.board);
  if (frame.grid.sides.size() != 2 || frame.grid.size() != rules.board.size() ||
      !place_of_r1c1(rules.board.names[0]))
    throw InputError(origin, "gravity needs a flat board without holes, whose cells have names such as r1c1");
  if (frame.grid.rows() == 1) return;  // every cell is in the last row
  for (const Cell place : frame.places) {
    const std::size_t lower = place + frame.grid.columns();
    rules.below.push_back(lower < frame.grid.size() ? frame.cells[lower] : std::nullopt);
  }
}

void set_geometry(Rules& rules, const TomlValue& table, const GameName& board) {
  const TomlValue* covers = table.find("covers");
  const bool is_list = covers != nullptr && covers->type == TomlValue::Type::list;
  if (is_list && covers->members.size() != 2) {
    throw InputError(
        covers->source.origin,
        R"(covers must be one shape, such as "XX/X.", or one for each player, such as ["X/X", "XX"])");
  }
  for (const std::size_t player : {0U, 1U}) {
    const Source shape = covers == nullptr ? Source{"X"} : (is_list ? covers->members[player] : *covers).text();
    const Covers& own = rules.covers[player] = covers_of(rules, shape);
    if (own.spots.empty() && own.shape != edge_shape && !board.may_be_trivial)
      throw InputError(shape.origin, "a piece {} fits nowhere on the board", own.shape);
  }
  const auto& [first_covers, second_covers] = rules.covers;
  const std::size_t spots =
      first_covers.spots.size() + (first_covers.spots == second_covers.spots ? 0 : second_covers.spots.size());
  if (spots * rules.kinds.size() > max_moves)
    throw InputError(board.source.origin, "the game exceeds the limit of {} moves", max_moves);
  if (is_list && table.find("turning") == nullptr && rules.covers[0].shape != rules.covers[1].shape &&
      rules.covers[0].spots == rules.covers[1].spots) {
    throw InputError(covers->source.origin,
                     "these two shapes are one if they may be rotated and reflected; add turning = false, or "
                     "turning = true if that is meant");
  }
  const TomlValue* gravity = table.find("gravity");
  if (gravity == nullptr || !gravity->boolean()) return;
  set_gravity(rules, gravity->source.origin);
  if (Game(rules).is_stuck({}))
    throw InputError(gravity->source.origin,
                     "with gravity, no piece of the first player can lie on the empty board");
}

void set_board(RulesFile& file, const GameName& board, const TomlValue& table, const Family* lines) {
  const std::string copy = read_board(file, board, lines);
  set_geometry(file.rules, table, board);
  file.written.game = rules_copy;
  file.written.files[file.written.game] = rules_toml(file.rules, copy);
}

RulesFile read_rules_file(const Source& source, const fs::path& folder, const Family* lines,
                          std::optional<Size> size) {
  const TomlValue table = parse_toml(source);
  if (const TomlValue* game = table.find("game")) {
    throw InputError(game->source.origin,
                     "this is a statement file, but a game needs a file of rules, which has the key \"board\"");
  }
  table.allow_keys({"board", "kinds", "copies", "covers", "turning", "ends", "completing", "stuck", "forbid",
                    "turns", "gravity"});
  RulesFile file{rules_in(table)};
  refuse_idle_completing(table, file.rules);
  const GameName board(table.require("board").text(), folder);
  if (!size && NamePattern(board).has_n())
    throw InputError(board.source.origin,
                     R"(this board has an n; give it values without end, as in --n '2, 4, ...')");
  set_board(file, size ? NamePattern(board).with_size(*size) : board, table, lines);
  const TomlValue* covers = table.find("covers");
  if (covers != nullptr && file.rules.has_large_pieces() && file.rules.ends == Ends::all_kinds_differ) {
    file.notes.push_back(
        covers->source.origin.text() +
        ": for all-kinds-differ, a piece counts once, however many cells of the line it covers");
  }
  return file;
}

}  // namespace pairproof::placement
