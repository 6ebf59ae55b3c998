// Diagrams, cells and pieces in each of their forms, and the order in which a grid lies over a game from a
// file.
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/quarto/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

// The cells are in the order of their first appearance.
positional::Game game_of_sets(const std::string& sets) {
  positional::Game game{"sets"};
  for (const std::string& set : split(sets, "\n")) {
    Cells cells;
    for (const std::string& name : split(set, " ")) {
      if (!game.board.find(name)) game.board.names.push_back(name);
      cells.push_back(game.board.find(name).value());
    }
    std::sort(cells.begin(), cells.end());
    game.board.lines.push_back({cells, "set", game.board.lines.size() + 1});
  }
  game.start.assign(game.board.size(), '.');
  return game;
}

positional::DiagramReading reading_of(const positional::Game& game, const std::string& text) {
  return positional::read_diagrams(game, {{text, {"d.txt", 1}}});
}

std::string diagrams_in(const positional::Game& game, const std::string& text) {
  return positional::diagram_lines(game, reading_of(game, text).diagrams);
}

std::string note_on(const positional::Game& game, const std::string& text) {
  return reading_of(game, text).notes.at(0);
}

positional::Game two_rows() { return positional::read_game({{"2,3,3", {}}, {}}); }

const char* const pairs_at_the_left = "diagram\npairs r1c1 r1c2 / r2c1 r2c2\n";

}  // namespace

TEST_CASE("A diagram may be a table of LaTeX or of a wiki, have headings, or name its cells") {
  for (
      const char* form : {
          "\\begin{tabular}{|p{1cm}|>{\\centering}p{1cm}|c|}\na & a & . \\\\\nb & b & .\n\\end{tabular}",
          R"(\begin{tabular}[t]{|*{3}{c|}}\hline a&a&\\[2pt]\cline{1-2} b&b& \\ [-.5ex] \hline\end{tabular})",
          R"(\begin{tabularx}{\linewidth}{@{}XXX@{}}\toprule[1pt] a&a&~\tabularnewline b&b&{}\end{tabularx})",
          R"(\rowcolor{red}\cellcolor[gray]{.8}a & \textcolor{red!20}{a} & \\ {\bf b} & \(\mathit{b}\) & $\cdot$)",
          R"(\multicolumn{1}{|c}{a} & {\color{red} a} & \phantom{0} \\ \cmidrule(lr){1-2} b & b & \ast)",
          "\\begin{array}{ccc} % {\na &\na &\n\\\\\nb\n& b\n& \\\\\n\\end{array}",
          R"(\begin{table}[h]\caption{A (b)}\begin{tabular}{c|ccc}&a&b&c\\1&p&p&\\2&q&q&\end{tabular}\end{table})",
          "a & a & . & \\\\\n & & & \\\\\nb & b & . & \\\\",
          "{| class=\"wikitable\"\n|+ A pairing\n|-\n| a || a || *\n|-\n| b || b ||\n|}\nSome prose.",
          "{|\n! colspan=3 | Title\n|-\n| style=\"color:rgb(1,2,3)\" | "
          "'''a'''\n|a\n|\n|-\n|<b>b</b>\n|b\n|&nbsp;\n|}",
          "{|\n! !! a !! b !! c\n|-\n! 1\n| p || p ||\n|-\n! 2\n| q || q ||\n|}",
          "Diagram 1\n         c1  c2  c3\n    r1   A   A   .\n    r2  [B] [B] [.]",
          "Game: 2x3, with 6 cells.\n\n   c1 c2 c3\nr1 A A .\nr2 B B .\n\nproved: a b c",
          "| | c1 | c2 | c3 |\n|-|-|-|-|\n| r1 | A | A | . |\n| r2 | B | B | . |",
          "(1) (1) .\n(2) (2) .",
          "```text\nA A .\nB B .\n```",
          "Pairs of the board\n\nA A .\nB B .",
          "Figure 1,,\nA,A,.\nB,B,.",
          "(r1c1 r1c2)(r2c1 r2c2)",
          "[(R1C2, R1C1),\n\n (r2c1,\n r2c2)]",
          "(a1 b1) (A2 B2)",
          "r1c1=A r1c2 = A\nr2c1=B, r2c2=B r2c3=.",
      }) {
    INFO(form);
    CHECK(diagrams_in(two_rows(), form) == pairs_at_the_left);
    CHECK(reading_of(two_rows(), form).notes.empty());
  }
}

TEST_CASE("A font tells labels apart only where their text stands more than twice") {
  const positional::Game two_by_two = positional::read_game({{"2,2,2", {}}, {}});
  CHECK(diagrams_in(two_rows(), "\\underline{a} a . / b \\textit{b} .") == pairs_at_the_left);
  CHECK(diagrams_in(two_rows(), "\\underline{a} \\underline{a} . / a a .") == pairs_at_the_left);
  CHECK_THROWS_WITH(reading_of(two_rows(), "\\underline{a} a . / a a ."), has("label \"a\" stands 3 times"));
  CHECK(read_cell_pairs(two_by_two.board, {"\\emph{1} 1 / 1 \\emph{1}", {"f"}}) == Permutation{3, 2, 1, 0});
}

TEST_CASE("Empty entries are unpaired cells, unless they only set grids apart") {
  CHECK(diagrams_in(two_rows(), R"(& a & a \\ & &)") == "diagram\npairs r1c2 r1c3\n");
  CHECK(diagrams_in(two_rows(), R"(a & a & . \\ & & \\ b & . & b \\ & &)") ==
        "diagram\npairs r1c1 r1c2\ndiagram\npairs r1c1 r1c3\n");
  CHECK(diagrams_in(two_rows(), R"(a&a&. && a&a&. \\ b&b&. && b&b&.)") ==
        std::string(pairs_at_the_left) + pairs_at_the_left);
  CHECK_THROWS_WITH(read_cell_pairs(quarto_game("quarto 2x2").game.board(), {R"(1 & 1 \\ &)", {"--cells"}}),
                    has("the entry for r2c1 is empty"));
}

TEST_CASE("Named diagrams are parted by their first moves, or by captions") {
  const std::string two = "diagram r1c1 r1c2\npairs r2c1 r2c2\ndiagram r2c1 r2c2\npairs r1c1 r1c2\n";
  for (const char* form :
       {"a1=X b1=O (a2 b2)\na2=X b2=O (a1 b1)", "a1=X b1=O\n(a2 b2)\n\n(a1 b1)\na2=X_1 b2=O_{2}",
        "Diagram 1:\n(a2 b2)\n\na1=X b1=O\nDiagram 2:\n(a1 b1)\n\na2=X b2=O"}) {
    INFO(form);
    CHECK(diagrams_in(two_rows(), form) == two);
  }
}

TEST_CASE("Slips in pasted diagrams are named") {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"(a1 b1)\n(a1 b2)", "d.txt:2: cell r1c1 is named twice"},
      {"(a1 b1 c1)", "has 3 members"},
      {"(a1 a1)", "paired with itself"},
      {"(a1 b1)\n(a2", "d.txt:2: the last pair has no closing bracket"},
      {"(a1 b1) a2", "r2c1 is in no pair"},
      {"(a1 a3)", "the letter is the column"},
      {"a1=A", "label \"A\" stands once"},
      {"\\begin{array}{ccc}\n\\multicolumn{2}{c}{a} & a\\end{array}", "d.txt:2: \\multicolumn merges cells"},
      {"\\begin{array}{ccc\na", "the braces after \\begin do not match"},
      {"{|\n|colspan=2|a||a\n|}", "d.txt:2: the table merges cells"},
      {"a a NA\nb b NA", "d.txt:1: \"NA\" may be a label, or a cell in no pair"},
      {"Case 1\na a .\nb b .\nCase 2\na a .\n. b b", "d.txt:1: this is no row of the grid; if it is a caption"},
      {"c1 c2 c3\nr1 A A .", "the grid has 1 rows"},
      {"a b c\n2 p p .\n1 q q .", "d.txt:2: row 2 of the grid has 4 entries"}};
  for (const auto& [text, message] : slips) CHECK_THROWS_WITH(reading_of(two_rows(), text), has(message));
}

TEST_CASE("A grid lies over a game from a file by its names, whichever order would block every line") {
  const positional::Game game = game_of_sets("r1c1 r2c1\nr1c2 r2c2\nr1c3 r2c3");
  const std::string columns = "diagram\npairs r1c1 r2c1 / r1c2 r2c2 / r1c3 r2c3\n";
  for (const char* form : {"a b c\na b c", "a a b b c c"}) CHECK(diagrams_in(game, form) == columns);
  CHECK_THAT(note_on(game, "a b c\na b c"),
             has("d.txt: the grids are laid by the cells' names, with r1c1 at the top left"));
  for (const char* form : {"a a b\nb c c", "c1 c2 c3\nr1 a a b\nr2 b c c"})
    CHECK(diagrams_in(game, form) == "diagram\npairs r1c1 r1c2 / r2c1 r1c3 / r2c2 r2c3\n");
  CHECK_THROWS_WITH(reading_of(game, "a a\nb b\nc c"),
                    has("d.txt:1: by their names the cells lie in 2 rows of 3"));
  CHECK(reading_of(game, "(r1c1 r2c1)").notes.empty());
  CHECK(diagrams_in(game_of_sets("r2c2 r1c1\nr2c1"), "a\na .") == "diagram\npairs r1c1 r2c1\n");
  CHECK_THROWS_WITH(reading_of(game_of_sets("r2c2 r1c1\nr2c1"), "a b\na b"), has("leave a hole"));
}

TEST_CASE("Over names that are no coordinates, a grid follows the file's order unless another is as likely") {
  CHECK(diagrams_in(game_of_sets("v3 v1 v2"), "a . a") == "diagram\npairs v3 v2\n");
  CHECK_THAT(note_on(game_of_sets("p q"), "a a"), has("in the game file's order of cells (p q)"));
  CHECK(diagrams_in(game_of_sets("1 2\n3 4"), "a a\nb b") == "diagram\npairs 1 2 / 3 4\n");
  for (const char* sets : {"1 3\n2 4", "0_0 1_0\n0_1 1_1"})
    CHECK_THROWS_WITH(reading_of(game_of_sets(sets), "a a\nb b"),
                      has("d.txt:1: ") && has("or the order of their names"));
}

TEST_CASE("Letters are columns, unless the shape or the headings say otherwise") {
  const positional::Game oblong = game_of_sets("a1 a2\nb1 b2\nc1 c2");
  CHECK_THAT(note_on(oblong, "p q r\np q r"), has("the letters as columns"));
  CHECK(diagrams_in(game_of_sets("b1 a1\na2 b2\nc1 c2"), "p p\n. .\n. .") == "diagram\npairs a1 a2\n");
  const positional::Game blocked_by_rows = game_of_sets("b2 a1 a2\nb1 a1 a2");
  CHECK(diagrams_in(blocked_by_rows, "p p\n. .") == "diagram\npairs a1 b1\n");
  CHECK(diagrams_in(blocked_by_rows, "a b\n1 p p\n2 . .") == "diagram\npairs a1 b1\n");
  CHECK(diagrams_in(blocked_by_rows, "1 2\na p p\nb . .") == "diagram\npairs a1 a2\n");
}

TEST_CASE("An error in the order of the names is an error, though another order has none") {
  positional::Game game = game_of_sets("r1c1 r2c1\nr1c2 r2c2");
  game.start[1] = 'O';
  CHECK(diagrams_in(game, ". a\nO a") == "diagram\npairs r1c2 r2c2\n");
  CHECK_THROWS_WITH(reading_of(game, ". O\na a"), has("d.txt:2: r2c1 has an O from the start, not \"a\""));
}

TEST_CASE("A written diagram reads back, whatever its cells are called and whether or not it blocks") {
  for (const char* sets : {"r1c4 r1c3 r1c2 r1c1", "(1,2) 1,2 a=b [x]", "X O = $/", "a A (a a)"}) {
    const positional::Game game = game_of_sets(sets);
    for (const positional::Diagram& diagram : std::vector<positional::Diagram>{
             {}, {{}, {{Cell(0), Cell(1)}}}, {{Cell(2), Cell(0)}, {{Cell(1), Cell(3)}}}}) {
      INFO(positional::diagram_text(game, diagram));
      CHECK(diagrams_in(game, positional::diagram_text(game, diagram)) ==
            positional::diagram_lines(game, {diagram}));
    }
  }
  CHECK(diagrams_in(game_of_sets("1,1 1,2 2,1 2,2"), "((1, 1), (1, 2)) (2,1 2,2)") ==
        "diagram\npairs 1,1 1,2 / 2,1 2,2\n");
}

TEST_CASE("Pieces are hexadecimal only where they can be nothing else") {
  const quarto::Game game = quarto_game("quarto").game;
  const auto theta = [&](const std::string& text) { return read_piece_pairs(game, {text, {"--pieces"}}); };
  CHECK(theta("(0 1)(2 3)(4 5)(6 7)(8 9)(a b)(C D)(e f)") == theta("flip d"));
  CHECK(theta("0 1 2 3 4 5 6 7\n8 9 a b c d e f") == theta("flip a"));
  CHECK_THROWS_WITH(theta("(0 1)(10 11)(100 101)"), has("\"0\" is not a piece"));
  CHECK_THROWS_WITH(theta("(0 1)(2 3)(4 5)(6 7)(8 9)(10 11)(12 13)(14 15)"), has("is not a piece"));
  const auto row = [&](const std::string& text, Mask ignored = 0) {
    const quarto::Pattern pattern = read_pattern(game, {text + "/. . . ./. . . ./. . . .", {"b"}}, ignored);
    return std::vector<int>(pattern.pieces.begin(), pattern.pieces.begin() + 4);
  };
  CHECK(row("0 a 5 1") == std::vector{0, 10, 5, 1});
  CHECK(row("0xa 0001 0X0 abcd'") == std::vector{10, 1, 0, 1});
  CHECK(row("d d' 0 1", 0b1110) == std::vector{0, 1, 0, 1});
  CHECK_THROWS_WITH(row("0 1 . ."), has("if it is hexadecimal, write 0x0"));
  CHECK_THROWS_WITH(row("a b . ."), has("lacks trait"));
  CHECK_THROWS_WITH(row("0x10 . . ."), has("from 0x0 to 0xf"));
  CHECK_THROWS_WITH(row("5 . . .", 0b0001), has("but d is ignored"));
  const quarto::Game large = quarto_game("quarto 8x8").game;
  CHECK(std::size_t{read_pieces(large, {{"10"}, {"3f"}})[0]} == 16);
  CHECK_THROWS_WITH(read_pieces(large, {{"10"}, {"23"}}), has("is not a piece"));
}

TEST_CASE("The checker's diagrams read back") {
  CHECK(diagrams_in(two_rows(), "  Diagram 1:\n    X1 O2 .\n    1  1  .\n") ==
        "diagram r1c1 r1c2\npairs r2c1 r2c2\n");
  CHECK(diagrams_in(game_of_sets("a b c d"),
                    "  Diagram 1:\n    1 on a b\n    O2 on d\n    X1 on c\n"
                    "  Diagram 2:\n    1 on c d\n    O2 on b\n    X1 on a\n") ==
        "diagram c d\npairs a b\ndiagram a b\npairs c d\n");
}
