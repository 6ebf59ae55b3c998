#include "encoder/positional/input/game_reader.hpp"

#include "encoder/core/input/grid_name.hpp"

namespace pairproof::positional {

Game read_game(const GameName& name) {
  if (name.extension == ".pg") return read_pg_file(name.read_file());
  if (name.extension == ".hgr") return read_hgr_file(name.read_file());
  if (name.extension == ".txt" || name.extension == ".csv" || name.extension == ".json")
    return read_sets_file(name.read_file());
  NamedBoard named = read_tictactoe(name.words, name.source);
  return empty_game(named.name, std::move(named.board));
}

}  // namespace pairproof::positional
