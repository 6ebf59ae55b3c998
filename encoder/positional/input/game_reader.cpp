#include "encoder/positional/input/game_reader.hpp"

#include <algorithm>

#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/input/sets_file.hpp"

namespace pairproof::positional {

bool is_graph_game(const GameName& name) {
  std::error_code error;
  return names_graph_game(name.words) && (name.extension.empty() || !fs::exists(name.path, error));
}

Game game_on(NamedBoard named) {
  Game game = empty_game(std::move(named.name), std::move(named.board));
  game.notes = std::move(named.notes);
  return game;
}

Game read_game(const GameName& name) {
  if (is_graph_game(name)) return game_on(read_graph_game(name));
  if (name.extension == ".pg") return read_pg_file(name.read_file());
  if (name.extension == ".hgr") return read_hgr_file(name.read_file());
  if (std::ranges::count(set_list_extensions(), name.extension) > 0) return read_sets_file(name.read_file());
  return game_on(read_tictactoe(name.words, name));
}

}  // namespace pairproof::positional
