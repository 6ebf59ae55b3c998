// The report as LaTeX. The tests tagged [latex] need pdflatex and pdftotext.
#include "tests/support/forgery.hpp"
#include "tests/support/reports.hpp"

using namespace testing;

namespace {

// The text of the pages, after one run in which nothing sticks out, is missing, or leads nowhere.
std::string compiled(const Sandbox& box, const std::string& stem) {
  const Outcome outcome =
      box.run("pdflatex -interaction=nonstopmode -halt-on-error -no-shell-escape " + stem + ".tex");
  INFO(outcome.out);
  REQUIRE(outcome.exit == 0);
  CHECK(box.run("grep -E 'Overfull|Missing character|[Ww]arning' " + stem + ".log").out.empty());
  return box.ok("pdftotext -layout " + stem + ".pdf -");
}

}  // namespace

TEST_CASE("report writes what the extension says, or nothing") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 -o e && pairproof report e -o r.tex && pairproof report e -o r.tex");
  CHECK_THAT(box.read("r.tex"), has("\\begin{tikzpicture}") && !has("<html"));
  for (const std::string name : {"r.pdf", "r.svg", "r.txt", "r"}) {
    expect_refusal(box.run("pairproof report e -o " + name), 2, "writes no other kind");
    CHECK_FALSE(fs::exists(box.path(name)));
  }
  box.write("paper.tex", "\\documentclass{article}\n");
  expect_refusal(box.run("pairproof report e -o paper.tex"), 2, "pairproof did not write it");
  CHECK(box.read("paper.tex") == "\\documentclass{article}\n");
}

TEST_CASE("Every family and kind of exhibit compiles, and so does each figure in another paper", "[.latex]") {
  const Sandbox box;
  box.write("names.txt", "Antananarivo " + std::string(40, 'W') + "\nAntananarivo Ouagadougou\n");
  box.ok(R"(pairproof prove --papers -o e
    pairproof prove -o e "$SOURCE"/tests/controls/{cases-wrong-reason,cram-mirror,quantik-boxes,misere-too-early}.toml \
      "$SOURCE"/tests/controls/{galvin-open-line,nine-tile-for-eight,pollak-shannon-both-columns,induction-fails}.toml \
      "$SOURCE/proofs/large/quarto-8x8.toml" || test $? = 1
    pairproof census --game 'quarto 2x2' -o e/quarto
    pairproof census --game 'cram 2x2' -o e/cram
    pairproof find --game 5,5,4 -o e/five
    pairproof find --game 5,5,4 --ordinary -o e/long
    pairproof find --game 7^3 -o e/blocks
    pairproof explain --game 4,5,4 -o e/rings
    pairproof explain --game 'domineering 4x4' -o e/book
    pairproof find --game 'build K3 on K5' -o e/edges
    pairproof find --game 'domination on C4xP2' -o e/product
    pairproof find --game 'hex 3x3' -o e/hex
    pairproof find --game names.txt -o e/names)");
  CHECK(box.run("pairproof report e -o r.tex").exit == 1);
  const std::string tex = box.read("r.tex");
  CHECK(stretches(tex, "\n\\usepackage", "\n") == std::vector<std::string>{"{tikz}"});
  const std::string text = one_line(compiled(box, "r"));
  for (const char* part :
       {"Mirror strategy A always wins", "Case 1.1.", "How O wins a block of kind 1", "Why there is no pairing",
        "564469/564480", "case-10b It cites", "Why case-1 is refuted", "Diagram 3", "The tile, of 8 by 8 cells",
        "Block A has", "Verdict Classes Strategies", "How X wins", "layer 3", "Antananarivo"}) {
    CHECK_THAT(text, has(part));
  }

  std::string paper =
      "\\documentclass[12pt]{report}\\usepackage{tikz}\\textwidth=460pt\\textheight=700pt\\parindent=0pt\n"
      "\\begin{document}\\raggedright\n";
  for (const std::string& figure : stretches(tex, "% figure ", "% end of figure\n"))
    paper += "% " + figure + "\\par\n";
  CHECK(occurrences(paper, "\\begin{tikzpicture}") == occurrences(tex, "\\begin{tikzpicture}"));
  CHECK(occurrences(paper, "\\begin{tabular}") == occurrences(tex, "\\begin{tabular}"));
  box.write("paper.tex", paper + "\\end{document}\n");
  CHECK_THAT(compiled(box, "paper"), has("Diagram 3"));
}

TEST_CASE("Users' titles, names and labels stay text in LaTeX", "[.latex]") {
  const Sandbox box;
  const std::string signs = R"(\input{x}$&#^_~%<>|"^^5c--[1]*)";
  box.write("a_#%.toml", fmt::format("title = '{0}'\nsource = 'Erdős ß θ ≤ 中 🎲'\n", signs) +
                             edit(contents(source_path("tests/controls/cases-wrong-reason.toml")),
                                  "name = \"1\"", R"(name = '}%$^^M')"));
  box.write("g.txt", "{a_1 b^2 é}\n{b^2 \\x}\n");
  box.write("g.edges", "v_1 v^2\n");
  box.write("d.txt", "é é\nq^2 q^2\n");
  box.ok(R"(pairproof prove 'a_#%.toml' -o e || test $? = 1
    pairproof find --game g.txt -o e
    pairproof find --game 'domination on g.edges' -o e/graph
    pairproof audit --game 2,2,2 --diagrams d.txt -o e
    pairproof report e -o r.tex || test $? = 1)");
  CHECK(box.run("LC_ALL=C grep '[^ -~]' r.tex").out.empty());
  const std::string text = boost::replace_all_copy(one_line(compiled(box, "r")), " ", "");
  CHECK_THAT(text, has(signs) && has("ßθ≤[U+4E2D][U+1F3B2]") && has("case-}%$^^M") && has("a_1") &&
                       has("q^2") && has("\\x"));
}

TEST_CASE("The commands of a PDF run when they are copied from it", "[.latex]") {
  const Sandbox box;
  make_evidence_with_commands(box, "it's é $HOME/" + std::string(100, 'x'));
  CHECK(box.run("pairproof report it* -o r.tex").exit == 1);
  std::vector<std::string> commands;
  bool goes_on = false;
  for (const std::string& row : lines_of(compiled(box, "r"))) {
    const std::string line = boost::trim_copy(boost::replace_all_copy(row, "\f", ""));
    const bool starts = line.starts_with("pairproof-check ") || line.starts_with("pairproof play ") ||
                        line.starts_with("pairproof audit ");
    if (starts && !line.starts_with("pairproof-check on"))
      commands.emplace_back();
    else if (!goes_on)
      continue;
    commands.back() += line + "\n";
    goes_on = line.ends_with('\\');
  }
  expect_commands_to_run(box, ".", commands);
}
