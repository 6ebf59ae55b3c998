// Rules as their authors write them: a few lines of TOML, or the name of a game whose lines come with the
// program.
#pragma once

#include "encoder/core/family.hpp"
#include "encoder/core/input/game_name.hpp"
#include "encoder/core/input/sets_file.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/placement/rules/game.hpp"

namespace pairproof::placement {

inline constexpr const char* rules_copy = "rules.toml";  // in an evidence folder

struct RulesFile {
  Rules rules;
  std::vector<std::string> notes;
  WrittenSubject written;  // without a strategy
};

// The path of a board is relative to `folder`. If it is a .pg file, `lines` reads it. With a `size`, its name
// may have n and m.
RulesFile read_rules_file(const Source& source, const fs::path& folder, const Family* lines = nullptr,
                          std::optional<Size> size = {});

std::vector<std::string> board_extensions();  // of the files that can be a board
bool is_named_game(const std::vector<std::string>& words);
RulesFile read_named_game(const GameName& name, const Family* lines = nullptr);
// The name that gives exactly these rules, or an empty one.
std::string name_of(const Rules& rules);

// The parts of those two, and of the reader of the checker's format.
// The keys that do not need the board.
Rules rules_in(const TomlValue& table);
// The tic-tac-toe board that the words name, which are some of those of `name`.
void set_named_board(Rules& rules, std::vector<std::string> words, const GameName& name);
// These need the board.
Covers covers_of(const Rules& rules, const Source& shape);
void set_gravity(Rules& rules, const Origin& origin);
void set_geometry(Rules& rules, const TomlValue& table, const GameName& board);  // `covers` and `gravity`
// The board of a name or a file. A copy of the rules is then ready to be written.
void set_board(RulesFile& file, const GameName& board, const TomlValue& table, const Family* lines);

}  // namespace pairproof::placement
