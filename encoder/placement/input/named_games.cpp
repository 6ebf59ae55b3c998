// The games that have names. Each is a rules file, and no other code knows them.
#include <algorithm>
#include <span>

#include "encoder/core/input/graph_game.hpp"
#include "encoder/placement/input/plain_format.hpp"
#include "encoder/placement/input/rules_file.hpp"

namespace pairproof::placement {
namespace {

struct NamedGame {
  std::string_view name;  // its words, in any order, stand before or after those of the board
  const char* rules;
  const char* sets = nullptr;    // of its board, unless the name goes on with a tic-tac-toe board
  const char* length = nullptr;  // of its lines, unless the name gives them
};

constexpr std::array<NamedGame, 9> named_games{{
    {"quantik", R"(
kinds = ["A", "B", "C", "D"]
copies = 2
ends = "all-kinds-differ"
stuck = "loses"
forbid = "opposing"
)",
     R"(
r1c1 r1c2 r1c3 r1c4
r2c1 r2c2 r2c3 r2c4
r3c1 r3c2 r3c3 r3c4
r4c1 r4c2 r4c3 r4c4
r1c1 r2c1 r3c1 r4c1
r1c2 r2c2 r3c2 r4c2
r1c3 r2c3 r3c3 r4c3
r1c4 r2c4 r3c4 r4c4
r1c1 r1c2 r2c1 r2c2
r1c3 r1c4 r2c3 r2c4
r3c1 r3c2 r4c1 r4c2
r3c3 r3c4 r4c3 r4c4
)"},
    {"misere", R"(
ends = "one-owner"
completing = "loses"
)"},
    {"notakto", R"(
ends = "full"
completing = "loses"
)"},
    {"wild", R"(
kinds = ["X", "O"]
ends = "one-kind"
)"},
    {"wild misere", R"(
kinds = ["X", "O"]
ends = "one-kind"
completing = "loses"
)"},
    {"cram", R"(
covers = "XX"
stuck = "loses"
)"},
    {"domineering", R"(
covers = ["X/X", "XX"]
turning = false
stuck = "loses"
)"},
    {"connect4", R"(
ends = "one-owner"
gravity = true
)",
     nullptr, "k=4"},
    {"avoid", R"(
ends = "first-owns"
completing = "loses"
stuck = "first"
)"},
}};

// Played on the board "edges of GRAPH", and named "NAME on GRAPH".
constexpr std::array<NamedGame, 4> games_on_graphs{{
    {"node-kayles", R"(
stuck = "loses"
forbid = "both"
)"},
    {"col", R"(
stuck = "loses"
forbid = "own"
)"},
    {"snort", R"(
stuck = "loses"
forbid = "opposing"
)"},
    {"arc-kayles", R"(
covers = "edge"
stuck = "loses"
)"},
}};

constexpr const char* sim = "misere build K3 on K6";

std::string without_accent(const std::string& word) {
  return boost::replace_all_copy(boost::replace_all_copy(word, "è", "e"), "È", "e");
}

// A fault is one of the name, and not of a line of these rules.
void set_origin(TomlValue& value, const Origin& origin) {
  value.source.origin = origin;
  for (TomlValue& member : value.members) set_origin(member, origin);
}

bool is_title_word(const std::string& word) {
  return std::ranges::count(named_games, without_accent(word), &NamedGame::name) > 0;
}

// `words` start with "tictactoe", whether that was typed or not.
void set_grid(Rules& rules, const NamedGame& game, std::vector<std::string> words, const GameName& name) {
  const Origin& origin = name.source.origin;
  const std::vector<std::string> bare(words.begin() + 1, words.end());  // such as "3,3,3"
  if (!names_tictactoe(words) && !bare.empty()) words = bare;
  if (!names_tictactoe(words))
    throw InputError(origin, "{0} needs the size of its board, as in \"{0} 4x4\"", game.name);
  const auto about_lines =
      std::ranges::find_if(words, [](const std::string& word) { return word.find('=') != std::string::npos; });
  if (about_lines != words.end() && !rules.lines_matter()) {
    throw InputError(
        origin, "{} gives lines, and {} has none; for other pieces, write a .toml file of rules with covers",
        cite(*about_lines), game.name);
  }
  if (game.length != nullptr && about_lines == words.end() && !numbers_of(words[0], ',')) {
    if (words.size() < 2 || !numbers_of(words[1], 'x'))
      throw InputError(origin, "{0} needs its rows and columns, as in \"{0} 4x5\"", game.name);
    words.insert(words.begin() + 2, game.length);
  }
  set_named_board(rules, words, name);
}

// The name with `start` in place of its first words.
GameName with_start(const GameName& name, std::size_t words, const std::string& start) {
  std::string text = plain_spaces(name.source.text);
  for (boost::trim(text); words > 0; --words, boost::trim(text)) text.erase(0, text.find_first_of(" \t"));
  GameName other({start + text, name.source.origin}, name.folder);
  other.may_be_trivial = name.may_be_trivial;
  return other;
}

TomlValue table_of(const NamedGame& game, const Origin& origin) {
  TomlValue table = parse_toml({game.rules, origin});
  set_origin(table, origin);
  return table;
}

RulesFile on_board(const NamedGame& game, const GameName& board, const Family* lines) {
  const TomlValue table = table_of(game, board.source.origin);
  RulesFile file{rules_in(table)};
  set_board(file, board, table, lines);
  if (game.name == "misere" && file.rules.board.form == Layout::Form::hexagons) {
    file.notes.push_back(board.source.origin.text() +
                         ": here both players avoid a path from top to bottom. Misère Hex, in which the second "
                         "player avoids one from left to right, is \"avoid " +
                         file.rules.board_name + "\"");
  }
  return file;
}

// "node kayles" is "node-kayles". Returns the game, and the number of words that its name takes.
std::pair<const NamedGame*, std::size_t> game_on_graph(const std::vector<std::string>& words) {
  for (const NamedGame& game : games_on_graphs) {
    if (words[0] == game.name) return {&game, 1};
    if (words.size() > 1 && words[0] + "-" + words[1] == game.name) return {&game, 2};
  }
  return {nullptr, 0};
}

// Whether the name is read as exactly these rules.
bool is_name_of(const Rules& rules, const std::string& name) {
  try {
    return rules_lines(read_named_game({{name, {}}, {}}).rules) == rules_lines(rules);
  } catch (const InputError&) {
    return false;  // that game has no such board
  }
}

// A graph that is listed has no name to try, so the rules are tried on its board.
std::string name_on_graph(const Rules& rules) {
  const std::string title = board_title(rules.board_name, rules.board);
  const bool is_on_edges = title.starts_with("edges of ");
  for (const NamedGame& game : is_on_edges ? std::span<const NamedGame>(games_on_graphs) : named_games) {
    const TomlValue table = table_of(game, {});
    const TomlValue* covers = table.find("covers");
    if (game.sets != nullptr || game.length != nullptr || (covers != nullptr && !is_on_edges)) continue;
    Rules own = rules_in(table);
    own.board_name = rules.board_name;
    own.board = rules.board;
    own.covers.fill(covers_of(own, covers == nullptr ? Source{"X"} : covers->text()));
    if (rules_lines(own) == rules_lines(rules))
      return fmt::format("{} {}", game.name,
                         is_on_edges ? boost::replace_first_copy(title, "edges of", "on") : title);
  }
  return "";
}

}  // namespace

bool is_named_game(const std::vector<std::string>& words) {
  return is_title_word(words[0]) || words[0] == "sim" || game_on_graph(words).first != nullptr;
}

RulesFile read_named_game(const GameName& name, const Family* lines) {
  const Origin& origin = name.source.origin;
  if (name.words[0] == "sim") {
    if (name.words.size() > 1) throw InputError(origin, "sim has one board; it is short for \"{}\"", sim);
    return read_named_game(with_start(name, 1, sim));
  }
  if (const auto [game, words] = game_on_graph(name.words); game != nullptr) {
    if (name.words.size() < words + 2 || name.words[words] != "on")
      throw InputError(origin, "{0} needs a graph, as in \"{0} on P5\"", game->name);
    return on_board(*game, with_start(name, words + 1, "edges of "), lines);
  }
  std::vector<std::string> title;
  std::vector<std::string> board{"tictactoe"};
  const auto after_title = std::ranges::find_if_not(name.words, is_title_word);
  const bool has_own_board = std::ranges::count(board_extensions(), name.extension) > 0 ||
                             names_graph_game({after_title, name.words.end()});
  for (const std::string& word : name.words) {
    if (is_title_word(word) && (!has_own_board || board.size() == 1)) {
      title.push_back(without_accent(word));
    } else if (word != board[0]) {
      board.push_back(word);
    }
  }
  const auto game = std::ranges::find_if(named_games, [&](const NamedGame& known) {
    return std::ranges::is_permutation(title, split(known.name, " "));
  });
  if (game == named_games.end())
    throw InputError(origin, "no game is called {}; describe it in a .toml file of rules",
                     cite(name.source.text));

  if (!has_own_board && after_title != name.words.end() && is_named_game({after_title, name.words.end()}))
    throw InputError(origin, "{} needs a game of lines; for other rules, write a .toml file of them",
                     game->name);
  if (has_own_board && game->sets == nullptr) return on_board(*game, with_start(name, title.size(), ""), lines);
  const TomlValue table = table_of(*game, origin);
  RulesFile file{rules_in(table), {}, {fmt::format("{}", fmt::join(name.words, " "))}};
  if (game->sets != nullptr) {
    file.rules.board = read_set_list({game->sets, origin}).board;
    const std::string size = fmt::format("{}", fmt::join(Frame(file.rules.board).grid.sides, "x"));
    if (board.size() > 1 && board != std::vector{board[0], size})
      throw InputError(origin, "{} has one board, of {}; for another, write a .toml file of rules", game->name,
                       size);
  } else {
    set_grid(file.rules, *game, board, name);
  }
  set_geometry(file.rules, table, name);
  return file;
}

std::string name_of(const Rules& rules) {
  if (!rules.board_name.empty() && !rules.board_name.starts_with("tictactoe ")) return name_on_graph(rules);
  std::vector<std::string> board = split(rules.board_name, " ");
  std::erase_if(board, [&](const std::string& word) {
    return word == "tictactoe" || (word.starts_with("k=") && !rules.lines_matter());
  });
  for (const NamedGame& game : named_games) {
    std::string name = boost::trim_copy(fmt::format("{} {}", game.name, fmt::join(board, " ")));
    if (is_name_of(rules, name)) return name;
  }
  return "";
}

}  // namespace pairproof::placement
