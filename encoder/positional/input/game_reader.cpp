#include "encoder/positional/input/game_reader.hpp"

#include <algorithm>

#include "encoder/core/input/grid_name.hpp"
#include "encoder/core/input/sets_file.hpp"

namespace pairproof::positional {

Game read_game(const GameName& name) {
  if (name.extension == ".pg") return read_pg_file(name.read_file());
  if (name.extension == ".hgr") return read_hgr_file(name.read_file());
  if (std::ranges::count(set_list_extensions(), name.extension) > 0) return read_sets_file(name.read_file());
  NamedBoard named = read_tictactoe(name.words, name.source);
  return empty_game(named.name, std::move(named.board));
}

}  // namespace pairproof::positional
