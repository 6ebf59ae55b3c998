// Files of diagrams, and the values of --game, --cells and --pieces.
#include <functional>

#include "encoder/families.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/quarto/notation.hpp"
#include "tests/fuzz/harness.hpp"

namespace {

// As if from a file, with a stone, and with names that fit a grid in two ways.
pairproof::positional::Game listed_square() {
  pairproof::positional::Game game = pairproof::positional::read_game({{"2,2,2", {}}, {}});
  game.board.sides.clear();
  game.board.names = {"b2", "a1", "a2", "b1"};
  game.start[0] = 'O';
  return game;
}

}  // namespace

void fuzz(const std::string& input) {
  static const pairproof::positional::Game tictactoe = pairproof::positional::read_game({{"4,4,4", {}}, {}});
  static const pairproof::quarto::Game quarto({{4, 4}, 4});
  const pairproof::Source source{input, {"fuzz", 1}};
  static const pairproof::positional::Game listed = listed_square();
  const std::vector<std::function<void()>> readers{
      [&] { read_diagrams(tictactoe, {source}); },
      [&] { read_diagrams(listed, {source}); },
      [&] { read_pattern(quarto, source, 0); },
      [&] { read_cell_pairs(quarto.board(), source); },
      [&] { read_piece_pairs(quarto, source); },
      [&] { pairproof::quarto::read_rate(source); },
      [&] {
        const pairproof::GameName game(source, "no-such-folder");
        (void)family_of(game, pairproof::all_families()).read_game(game);
      }};
  for (const auto& read : readers) {
    try {
      read();
    } catch (const pairproof::InputError&) {
      continue;
    }
  }
}
