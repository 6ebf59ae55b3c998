// Input as people bring it gives the same statement as a clean file.
#include "encoder/core/statement_file.hpp"
#include "encoder/families.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

std::string meaning(const std::string& toml) { return substance_of(statement_text(parse(toml))); }

std::string mirror(const std::string& cells, const std::string& pieces = "flip d",
                   const std::string& name = "quarto") {
  return meaning(fmt::format("game = '''{}'''\n[strategy]\ncells = '''{}\n'''\npieces = '''{}\n'''\n", name,
                             cells, pieces));
}

std::string utf16(const std::string& ascii, bool big_endian, bool mark) {
  std::string bytes = !mark ? "" : big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

const std::string grid = "1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4";

}  // namespace

TEST_CASE("Encodings, line ends and typography do not matter") {
  const std::string clean = contents(source_path("proofs/quarto-cases.toml"));
  const std::vector<std::string> forms{
      "\ufeff" + clean,
      boost::replace_all_copy(clean, "\n", "\r\n"),
      boost::replace_all_copy(clean, "\n", "\r"),
      boost::replace_all_copy(clean, "\n", "\n\n"),
      utf16(clean, false, true),
      utf16(clean, true, true),
      boost::replace_all_copy(clean, " ", "\t"),
      boost::replace_all_copy(clean, " ", "\u00a0"),
      boost::replace_all_copy(clean, "'", "’"),
      boost::replace_all_copy(clean, "'", "′"),
      boost::replace_all_copy(clean, "\"", "”"),
      boost::replace_all_copy(clean, "x ", "× "),
      boost::replace_all_copy(clean, "ab'c ", "{a, b', c} "),
      boost::replace_all_copy(clean, "a'bc'", "101"),
      boost::replace_all_copy(
          boost::replace_all_copy(boost::replace_all_copy(clean, "column", "Column"), "flip d", "FLIP D"),
          "[analysis]\nof", "[analysis]\nOf")};
  for (const std::string& form : forms) CHECK(meaning(form) == meaning(clean));
  const std::string main = contents(source_path("proofs/quarto-main.toml"));
  CHECK(meaning(edit(main, "never-loses = true", "Never-Loses = TRUE")) == meaning(main));
  CHECK(meaning("```toml\n" + edit(main, "= 14", "= '14'") + "```\n") == meaning(main));
}

TEST_CASE("Bytes that are not UTF-8 are refused, and no encoding is guessed") {
  for (const std::string& bytes : {std::string("a,b\nc,\x8f\n"), std::string("a,b\nth\xe9"),
                                   "a,b\n" + utf16("c,d", false, false), utf16("a,b\nc", false, true) + "d"})
    CHECK_THROWS_WITH(decode(bytes, "g.csv"), "g.csv:2: this is not text in UTF-8; save it as UTF-8");
}

TEST_CASE("The strings of a statement are never changed") {
  const std::string title = "Lemma: x = True, and “y” – ‘z’";
  const Statement statement = parse("title = \"" + title + "\"\ngame = “3,3,3”\nclaims.breaker–wins = False");
  CHECK(statement.title == title);
  CHECK_FALSE(statement.find("breaker-wins")->expected());
  CHECK(parse("title = '$3\\times 3$'\ngame = '3,3,3'").title == "$3\\times 3$");
  CHECK(parse("title = \"\"\"Two\n\tlines\"\"\"\ngame = '3,3,3'").title == "Two lines");
  for (const char* text :
       {R"(title = "$3\times 3$")", R"(source = "\nu")", R"(title = "\beta")", R"(title = "\alpha")"})
    CHECK_THROWS_WITH(parse(std::string("game = '3,3,3'\n") + text),
                      has("test.toml:2: ") && has("single quotes"));
  CHECK_THROWS_WITH(parse(R"(game = "games\new.txt")"),
                    has("control character <U+000A>") && has("backslashes"));
}

TEST_CASE("A grid may come from a spreadsheet, Markdown or LaTeX") {
  for (
      const char* form :
      {"1,5,5,1\n2,6,6,2\n,,,\n3,7,7,3\n4,8,8,4", "\"1\";\"5\";\"5\";\"1\";\n2;6;6;2;\n3;7;7;3;\n4;8;8;4;",
       "1 5 5 1; 2 6 6 2; 3 7 7 3; 4 8 8 4",
       "| 1 | 5 | 5 | 1 |\n|:-:|---|---|---|\n| 2 | 6 | 6 | **2** |\n| 3 | 7 | 7 | 3 |\n| 4 | 8 | 8 | 4 |",
       "┌─┬─┐\n│1│5│5│1│\n├─┼─┤\n│2│6│6│2│\n+---+\n3 7 7 3\n4 8 8 4",
       "[[1,5,5,1],\n[2,6,6,2],\n[3,7,7,3],\n[4,8,8,4]]",
       R"(\begin{table}\begin{tabular}{|c|c|c|c|}\hline 1&5&5&1\\ \hline 2&6&6&2\\ 3&7&7&3\\ 4&8&8&4\\ \hline\end{tabular}\end{table} % f)",
       "A b b A/é B B é/x y y x/. O O .",
       "(r1c1 r1c4)(r1c2, r1c3) (R2C1 R2C4)\n(r2c3 r2c2)(r3c1 r3c4)(r3c2 r3c3)(r4c1 r4c4)(r4c2 r4c3)"}) {
    INFO(form);
    CHECK(mirror(form) == mirror(grid));
  }
}

TEST_CASE("theta may be written in every notation of the paper") {
  const std::string rest = "(0010 1101)(0011 1100)(0100 1011)(0101 1010)(0110 1001)(0111 1000)";
  for (const std::string& form : std::vector<std::string>{
           "Flip a, b, c and d", "flip abcd", "(abcd a'b'c'd')(ABCD′ A′B′C′D)" + rest,
           R"tex(($\{a, b, c, d\}$, {a', b', c'd'}) (0001 {a^\prime b^{\prime}c'd}))tex" + rest,
           "abcd\tabcd'\tabc'd\tabc'd'\tab'cd\tab'cd'\tab'c'd\tab'c'd'\na'b'c'd'\ta'b'c'd\ta'b'cd'\ta'b'cd\ta'"
           "bc'd'\ta'bc'd\ta'bcd'\ta'bcd"}) {
    INFO(form);
    CHECK(mirror(grid, form) == mirror(grid, "complement"));
  }
}

TEST_CASE("Games may be named in several ways") {
  const auto name = [](const std::string& text) {
    const std::string line = read_game_option({{{"game", {text}}}}, all_families()).subject->statement_lines();
    return boost::trim_copy(line.substr(line.find(' ')));
  };
  CHECK(name(" Quarto\u00a04 × 4  Torus, squares") == "quarto 4x4 squares torus");
  CHECK(name("quarto no–diagonals") == "quarto 4x4 no-diagonals");
  for (const char* form : {"4,4,4", "(4, 4, 4)", "4^2", "[4]²", "Tic-Tac-Toe 4X4", "tictactoe 4x4 k = 4"})
    CHECK(name(form) == "tictactoe 4x4 k=4");
}

TEST_CASE("Rates may be percentages, decimals or fractions") {
  for (const char* form : {"99.99%", "99,99 %", "0.9999", "19998/20000", "99.99\\%"}) {
    const Statement statement = parse(
        edit(contents(source_path("proofs/quarto-appendix.toml")), "\"99.99%\"", fmt::format("'{}'", form)));
    CHECK(statement.find("win-rate-at-least")->value() == "9999/10000");
  }
}

TEST_CASE("Diagrams may be LaTeX, or stand side by side") {
  const auto of = [](const std::string& diagrams) {
    return meaning("game = '4,4,4'\nstrategy.diagrams = ['''" + diagrams + "''']");
  };
  const std::string expected =
      of("X A B A/D O F G/D F C C/E E B G/B X A A/B O C D/E C G E/F F G D/A A B C/D O X G/D C F F/E E B G");
  CHECK(of("As is seen in the pictures (1999): " + contents(source_path("tests/samples/galvin.tex")) +
           " The explanation ...") == expected);
  CHECK(of("X_1 a A a   B × A A   A A B C\nD O_{2} F G   B O C D   D O X G\nD F C C   E C G E   D C F F\nE E A "
           "G   F F G D   E E B G\n") == expected);
}

TEST_CASE("The layers of a cube stand below or beside one another") {
  std::array<std::string, 2> forms;
  for (int i = 0; i < 16; ++i) {
    forms[0] += fmt::format("{0}{1}a {1}b {1}b {1}a\n", i % 4 == 0 ? "layer 1\n" : "", i);
    forms[1] += fmt::format("{1}a {1}b {1}b {1}a{0}", i % 4 == 3 ? "\n" : "   ", i);
  }
  for (const std::string& form : forms) {
    CHECK_THAT(mirror(form, "flip f", "quarto 4x4x4"),
               has("cells l1r1c1 l1r1c4 / l1r1c2 l1r1c3 / l1r2c1 l1r2c4"));
  }
}

TEST_CASE("Game files are read with their stones, and say what is not used") {
  const std::string fano = pg_text(positional_game("tests/samples/fano.txt").game);
  const std::string messy =
      "# the Fano plane\r\n{1, 2, 3}\r\n\r\n1;4;5;\r\n| 1 | 6 | 7 |\r\n|---|\r\n2\t4\u00a06\r\n2 5 7\r\n3 4 "
      "7\r\n3 5 6\r\n3 2 1";
  CHECK(pg_text(positional::read_sets_file(decode(messy, "f.txt"))) == fano);
  const positional::Game bridge = positional_game("tests/samples/bridge.pg").game;
  CHECK(bridge.start == "X......O");
  CHECK(bridge.breaker_first);
  CHECK(bridge.ignored == std::vector<std::string>{"#times", "#whitewins"});
}

TEST_CASE("Statement files of format 1 keep their meaning") {
  for (const std::string stem : {"small", "refuted", "listed", "diagrams"}) {
    const std::string expected = contents(source_path("tests/formats/1/" + stem + "/statement.txt"));
    Statement statement = load("tests/formats/1/statements/" + stem + ".toml");
    statement.left_out.clear();  // which format 1 cannot say
    CHECK(statement_text(statement) == in_newest_format(expected));
  }
  CHECK(statement_text(load("tests/formats/1/find/find.toml")) ==
        in_newest_format(contents(source_path("tests/formats/1/find/statement.txt"))));
}

TEST_CASE("A statement that is written reads back the same") {
  for (const char* file :
       {"proofs/quarto-appendix.toml", "proofs/tictactoe-4x4.toml", "proofs/large/quarto-cube.toml",
        "tests/controls/crossed-pieces.toml", "tests/controls/full-board.toml"}) {
    const Statement statement = load(file);
    const std::string text = statement_text(statement);
    CHECK(meaning(statement_toml(statement.subject->written().value(), statement.claims)) ==
          substance_of(text));
    CHECK(statement_text(read_back(text)) == text);
  }
}
