// The page for a referee.
#include <algorithm>

#include "tests/support/forgery.hpp"
#include "tests/support/reports.hpp"

using namespace testing;

namespace {

// As a browser shows it.
std::string without_markup(std::string html) {
  for (const std::string& tag : stretches(html, "<", ">"))
    html = boost::replace_all_copy(html, fmt::format("<{}>", tag), "");
  for (const auto& [entity, sign] : {std::pair{"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}})
    html = boost::replace_all_copy(html, entity, sign);
  return html;
}

void expect_links_to_arrive(const std::string& page) {
  for (const std::string& target : stretches(page, " href=\"", "\"")) {
    REQUIRE(target.starts_with('#'));
    CHECK(occurrences(page, " id=\"" + target.substr(1) + "\"") == 1);
  }
}

}  // namespace

TEST_CASE("A report shows the papers on one page that needs nothing else") {
  const Sandbox box;
  box.ok("pairproof prove --papers -o e && pairproof report e -o r.html");
  const std::string page = box.read("r.html");
  for (const char* part :
       {"37 of 37 results proved", "Claim never-draws = false", "the board of case-10b", "Diagram 3",
        "564469/564480", "<li data-move=\"16\">", "pairproof-check e/quarto-main",
        "Its cases count up to flips of traits", "Its cases count up to symmetries of the board."}) {
    CHECK_THAT(page, has(part));
  }
  for (const char* part : {"://", " src=", "url(", "@import", "encoder"}) CHECK_THAT(page, !has(part));
  CHECK(stretches(stretches(page, "<article id=\"quarto-cases\">", "</article>").at(0), "<div class=\"card\"",
                  ">")
            .size() == 21);
  expect_links_to_arrive(page);
  CHECK(page.find("the theorem") < page.find("the twelve cases"));
  CHECK(page.find("the twelve cases") < page.find("the appendix"));
  CHECK_THAT(stretches(page, "<section id=\"quarto-main-the-strategy\">", "</section>").at(0),
             has("answers piece x on cell y with piece θ(x) on cell f(y)") && has("<svg"));
}

TEST_CASE("A report shows every kind of evidence, and refutations as such") {
  const Sandbox box;
  CHECK(box.run("pairproof prove -q -o e \"$SOURCE\"/tests/controls/*.toml; cp -r \"$SOURCE/tests/formats/1\" "
                "e; pairproof report e -o r.html")
            .exit == 1);
  CHECK_THAT(box.read("r.html"), has("parts, a claim is refuted or a strategy fails"));
  for (const char* part : {"✗ refuted", "A case is missing", "This board is impossible", "No diagram answers",
                           "Without the piece on", "The safe classes", "A pairing: "}) {
    CHECK_THAT(box.read("r.html"), has(part));
  }
}

TEST_CASE("The top of a page names the game, and says that a strategy loses though each claim is proved") {
  const Sandbox box;
  box.ok(R"sh(pairproof audit --game quarto --cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4' -o e --json > audit.json \
    --pieces '(0000 0001)(0010 0011)(0100 0101)(0110 0111)(1000 1001)(1010 1011)(1100 1111)(1101 1110)'
    pairproof report e -o r.html)sh");
  const std::size_t moves = Json::parse(box.read("audit.json")).at("play").size();
  CHECK_THAT(stretches(box.read("r.html"), "<body>", "<table").at(0),
             has(">Quarto 4x4</h1>") && has("verdict bad") && !has("proved") &&
                 has(fmt::format("The mirror strategy loses: the first player can win on move {}.", moves)));
}

TEST_CASE("A refuted analysis names its step and links to the play, whose caption names the ignored traits") {
  const Sandbox box;
  const std::string caption = "drawn if only column 2 and column 3 can win, and trait d is ignored";
  const std::string terminal =
      box.run("pairproof prove \"$SOURCE/tests/controls/cases-wrong-reason.toml\" -o e").out;
  CHECK_THAT(one_line(terminal), has(caption));
  CHECK(occurrences(terminal, "[a") == 8);  // the two columns
  CHECK(box.run("pairproof report e -o r.html").exit == 1);
  const std::string page = box.read("r.html");
  const std::string row = stretches(page, "<tr id=\"cases-wrong-reason-analysis\">", "</tr>").at(0);
  CHECK_THAT(without_markup(row), has("The step that fails: case-1."));
  const std::string play =
      stretches(page, " id=\"" + stretches(row, "href=\"#", "\"").at(0) + "\"", "</section>").at(0);
  CHECK_THAT(play, has(caption) && has("class=\"outline\""));
  CHECK(occurrences(play, "class=\"marked\"") == 8);
  expect_links_to_arrive(page);
}

TEST_CASE("A diagram keeps its author's labels, and a report does without them if they are spoilt") {
  const Sandbox box;
  box.write("d.txt", "up up . .\n. . . .\n. . . .\n. . β β\n");
  const auto labels = [&] {
    CHECK(box.run("pairproof report e -o r.html").exit == 0);
    const std::string page = box.read("r.html");
    return std::pair(occurrences(page, ">up</text>"), occurrences(page, ">β</text>"));
  };
  CHECK_THAT(box.ok("pairproof audit --game 4,4,4 --diagrams d.txt -o e"), has("β"));
  CHECK(labels() == std::pair<std::size_t, std::size_t>(4, 4));  // in the strategy, and in its fault
  for (const char* spoilt : {"label 1 r1c1 r1c2 up\n", "# my notes\n\n\t\xff label", ""}) {
    box.write("e/audit/labels.txt", spoilt);
    CHECK(labels() == std::pair<std::size_t, std::size_t>(0, 0));
  }
  box.ok(
      "cp -r \"$SOURCE/certificates/quarto-main\" q && echo notes > q/labels.txt && pairproof report q -o "
      "r.html");
}

TEST_CASE("Every command of a page runs as printed, in the folder that it names") {
  const Sandbox box;
  const std::string folder = GENERATE("e", "pages/-it's  é $HOME\t<b>");
  make_evidence_with_commands(box, folder);
  CHECK(box.run("mkdir -p pages; pairproof report " + shell_word(folder) + " -o pages/r.html").exit == 1);
  const std::string page = box.read("pages/r.html");
  CHECK_THAT(page, has("Run each command in the folder that holds this report"));
  std::vector<std::string> commands = stretches(page, "<pre class=\"command\">", "</pre>");
  std::ranges::transform(commands, commands.begin(), without_markup);
  expect_commands_to_run(box, "pages", commands);
  CHECK(occurrences(page, ">pairproof audit ") == occurrences(page, "<div class=\"card\""));
  CHECK_THAT(page, has("rules/census/rules.toml"));
}

TEST_CASE("A strategy that is too large for a page says so") {
  const Sandbox box;
  box.write("big.toml", "game = 'tictactoe 33x33 k=33'\nclaims.has-pairing = true");
  box.ok("pairproof prove big.toml -o e && pairproof report e -o r.html");
  CHECK_THAT(box.read("r.html"),
             has("too large to explore") && has("1024 cells") && !has("<figure class=\"explorer\""));
}

TEST_CASE("No page is written for evidence that the checker refuses") {
  const Sandbox box;
  box.ok("cp -r \"$SOURCE/tests/formats/1/small\" e && pairproof report e -o r.html && cp r.html before");
  expect_refusal(box.run("rm e/cover.drat && pairproof report e -o r.html"), 4, "cover.drat: is missing");
  CHECK(box.read("r.html") == box.read("before"));
}

TEST_CASE("Users' titles and names stay text in a report") {
  const Sandbox box;
  const std::string attack = "\"><script>x&";
  box.write("<u>.toml", fmt::format("title = '{0}'\nsource = '{0}'\n", attack) +
                            edit(contents(source_path("tests/controls/cases-wrong-reason.toml")),
                                 "name = \"1\"", "name = '" + attack + "'"));
  box.write("g.txt", "<script> <u>\n");
  CHECK(
      box.run("pairproof prove '<u>.toml' -o e; pairproof find --game g.txt -o e; pairproof report e -o r.html")
          .exit == 1);
  const std::string page = box.read("r.html");
  CHECK(occurrences(page, "<script>") == 1);
  CHECK_THAT(page, !has("<u>") && has("&quot;&gt;&lt;script&gt;x&amp;"));
}

TEST_CASE("In Chromium and in Firefox, pages can be read, played and printed", "[.browser]") {
  const Sandbox box;
  box.ok("\"$SOURCE/tests/browser/pages.sh\"");
  const Outcome outcome = box.run("python3 -B \"$SOURCE/tests/browser/page_test.py\"");
  INFO(outcome.err);
  CHECK(outcome.exit == 0);
}

TEST_CASE("Each proof keeps its own title, whatever its folder is called") {
  const Sandbox box;
  box.write("wins.toml", "title = 'WINS'\ngame = '4,4,4'\nclaims.breaker-wins = true\n");
  box.write("loses.toml", "title = 'LOSES'\ngame = '3,3,3'\nclaims.breaker-wins = false\n");
  box.ok(R"(pairproof prove wins.toml loses.toml -o e; mv e/wins 'e/a?%41'; mv e/loses e/$'a\n%41'
            cp -r 'e/a?%41' e/$'b\xff'; pairproof report e -o r.html)");
  const std::string page = box.read("r.html");
  CHECK(occurrences(page, "<h2>WINS</h2>") == 2);
  const std::size_t start = page.find("<h2>LOSES</h2>");
  REQUIRE(start != std::string::npos);
  CHECK_THAT(page.substr(start, page.find("</article>", start) - start),
             has("tictactoe 3x3") && !has("tictactoe 4x4"));
}
