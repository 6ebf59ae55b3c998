// Files of diagrams, and the values of --game, --cells and --pieces.
#include <functional>

#include "encoder/statement/diagram_reader.hpp"
#include "encoder/statement/game_reader.hpp"
#include "encoder/statement/notation.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  static const pairproof::positional::Game tictactoe = pairproof::positional::make_tictactoe({{4, 4}, 4});
  static const pairproof::quarto::Game quarto({{4, 4}, 4});
  const pairproof::Source source{input, {"fuzz", 1}};
  std::vector<pairproof::positional::Diagram> diagrams;
  const std::vector<std::function<void()>> readers{
      [&] { read_diagrams(tictactoe, source, diagrams); }, [&] { read_cell_pairs(quarto.board(), source); },
      [&] { read_piece_pairs(quarto, source); }, [&] { read_rate(source); },
      [&] { read_game(source, "no-such-folder"); }};
  for (const auto& read : readers) {
    try {
      read();
    } catch (const pairproof::InputError&) {
      continue;
    }
  }
}
