// What pairproof prints can be pasted back.
#include "app/report/drawing.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

TEST_CASE("Printed diagrams read back") {
  Random random(1);
  for (const char* name :
       {"4,4,4", "2,3,3", "12,11,5", "4^3", "3^4", "tests/samples/fano.txt", "hex 4x5",
        "domination on petersen", "domination on C4xP3", "build K3 on K5", "build C4 on P3xP3"}) {
    const positional::Game game = positional_game(name).game;
    std::vector<positional::Diagram> diagrams;
    std::string text;
    for (const std::size_t stones : {2U, 4U, 2U}) {
      Permutation cells = identity(game.board.size());
      std::ranges::shuffle(cells, random);
      positional::Diagram& diagram = diagrams.emplace_back();
      for (std::size_t i = 0; i < stones; ++i) diagram.stones.emplace_back(cells[i]);
      for (std::size_t i = stones; i + 2 < cells.size(); i += 2)
        diagram.pairs.emplace_back(Cell(cells[i]), Cell(cells[i + 1]));
      Picture picture = positional::diagram_picture(game, diagram);
      picture.marked = {game.board.lines[0].cells};
      text += figure_text(picture) + "\n";
    }
    INFO(text);
    CHECK(positional::diagram_lines(game, positional::read_diagrams(game, {{text, {"out", 1}}}).diagrams) ==
          positional::diagram_lines(game, diagrams));
  }
}

TEST_CASE("Quarto's printed pairs of cells and boards read back") {
  for (const char* file : {"proofs/quarto-main.toml", "proofs/large/quarto-cube.toml"}) {
    const quarto::Subject subject = quarto_of(load(file));
    const std::string text = draw({subject.game.board(), quarto::pair_labels(subject.strategy)});
    CHECK(read_cell_pairs(subject.game.board(), {text, {"out", 1}}) == subject.strategy.f);
  }
  const quarto::Game game = quarto_game("quarto").game;
  const quarto::Pattern board = read_pattern(game, {"x . . x/abc . . a'bc'/. 011 111 ./. . . .", {"in"}}, 1);
  const quarto::Pattern again = read_pattern(game, {draw(pattern_picture(game, board, 1)), {"out", 1}}, 1);
  CHECK(again.shown == board.shown);
  CHECK(again.last == board.last);
  CHECK(again.pieces == board.pieces);
}
