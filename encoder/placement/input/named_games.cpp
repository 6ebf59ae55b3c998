// The games that have names. Each is a rules file, and no other code knows them.
#include <algorithm>

#include "encoder/core/input/grid_name.hpp"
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
void set_grid(Rules& rules, const NamedGame& game, std::vector<std::string> words, const Source& source) {
  const Origin& origin = source.origin;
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
  set_named_board(rules, words, source);
}

std::string without_words(std::string text, std::size_t words) {
  for (boost::trim(text); words > 0; --words, boost::trim(text)) text.erase(0, text.find_first_of(" \t"));
  return text;
}

}  // namespace

bool is_named_game(const std::vector<std::string>& words) { return is_title_word(words[0]); }

RulesFile read_named_game(const GameName& name, const Family* lines) {
  const Origin& origin = name.source.origin;
  std::vector<std::string> title;
  std::vector<std::string> board{"tictactoe"};
  const bool has_file = std::ranges::count(board_extensions(), name.extension) > 0;
  for (const std::string& word : name.words) {
    if (is_title_word(word) && (!has_file || board.size() == 1)) {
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

  TomlValue table = parse_toml({game->rules, origin});
  set_origin(table, origin);
  RulesFile file{rules_in(table), {}, {fmt::format("{}", fmt::join(name.words, " "))}};
  if (game->sets != nullptr) {
    file.rules.board = read_set_list({game->sets, origin}).board;
    const std::string size = fmt::format("{}", fmt::join(Frame(file.rules.board).grid.sides, "x"));
    if (board.size() > 1 && board != std::vector{board[0], size})
      throw InputError(origin, "{} has one board, of {}; for another, write a .toml file of rules", game->name,
                       size);
  } else if (has_file) {
    set_board(file, {{without_words(name.source.text, title.size()), origin}, name.folder}, table, lines);
    return file;
  } else {
    set_grid(file.rules, *game, board, name.source);
  }
  set_geometry(file.rules, table);
  return file;
}

std::string name_of(const Rules& rules) {
  const std::string stated = rules_lines(rules);
  std::vector<std::string> board = split(rules.board_name, " ");
  std::erase_if(board, [&](const std::string& word) {
    return word == "tictactoe" || (word.starts_with("k=") && !rules.lines_matter());
  });
  for (const NamedGame& game : named_games) {
    std::string name = boost::trim_copy(fmt::format("{} {}", game.name, fmt::join(board, " ")));
    try {
      if (rules_lines(read_named_game({{name, {}}, {}}).rules) == stated) return name;
    } catch (const InputError&) {
      continue;  // that game has no such board
    }
  }
  return "";
}

}  // namespace pairproof::placement
