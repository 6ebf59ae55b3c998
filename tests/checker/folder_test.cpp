// Evidence folders, and the checker's command line.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Copies of the sample folders of format 1.
struct Folders : Sandbox {
  Folders() { fs::copy(upgraded_sample("1"), path("e"), fs::copy_options::recursive); }
  [[nodiscard]] Outcome check_in(const std::string& folder, std::vector<std::string> flags = {}) const {
    flags.push_back(path(folder));
    return check(flags);
  }
};

}  // namespace

TEST_CASE("Evidence in format 1 is verified", "[checks]") {
  const Outcome outcome = check({upgraded_sample("1"), "-j", "2"});
  CHECK(outcome.exit == 0);
  CHECK(outcome.out.ends_with("\ns VERIFIED\n"));
  for (const char* kind : {"a tree of", "a play of", "an LRAT", "a DRAT", "a position of", "it is vacuous",
                           "a count", "pairs", "diagrams", "a strategy of", "trees and"}) {
    CHECK_THAT(outcome.out, has(kind));
  }
}

TEST_CASE("Each committed certificate is verified alone", "[checks]") {
  int certificates = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_path("certificates"))) {
    if (entry.path().extension() != ".cert") continue;
    if (entry.path().parent_path().filename() == "quarto-twist") continue;  // the README's test checks it
    ++certificates;
    CHECK(check({entry.path(), "--require-proved", "-q"}).out == "s VERIFIED\n");
  }
  CHECK(certificates == 33);
}

TEST_CASE("Every file of a folder is missed when it is gone", "[checks]") {
  const Folders box;
  for (const fs::directory_entry& entry : fs::directory_iterator(source_path("tests/formats/1/small"))) {
    const std::string name = "e/small/" + entry.path().filename().string();
    if (name.ends_with(".lrat")) continue;
    INFO(name);
    fs::remove(box.path(name));
    expect_refusal(box.check_in("e/small"), 1, name.ends_with(".txt") ? "no statement.txt" : "is missing");
    fs::copy(entry, box.path(name));
  }
  fs::remove(box.path("e/small/case-1.cert"));
  CHECK_THAT(box.check_in("e/small").err, has("nothing decides case-1"));
  CHECK_THAT(box.check_in("e/small").out, !has("proved analysis"));
  CHECK(box.check_in("e/small", {"--claim", "never-draws"}).exit == 0);
}

TEST_CASE("A folder of broken links is missed", "[checks]") {
  const Folders box;
  fs::create_directory(box.path("e/small/linked"));
  fs::create_symlink("gone", box.path("e/small/linked/statement.txt"));
  expect_refusal(box.check_in("e/small"), 1, "linked/statement.txt: this link leads nowhere");
}

TEST_CASE("Cells on no line do not slow the search for a symmetry that is not there") {
  // The Shrikhande graph and the graph of a rook on 4x4, which no count of neighbours tells apart.
  const Outcome outcome = check_text(contents(source_path("tests/samples/look-alike.cert")));
  CHECK(outcome.exit == 0);
}

TEST_CASE("Evidence that no statement accounts for is refused", "[checks]") {
  const Folders box;
  const std::string statement = box.read("e/small/statement.txt");
  SECTION("a stray certificate") {
    fs::copy(box.path("e/small/case-1.cert"), box.path("e/small/case-2.cert"));
    expect_refusal(box.check_in("e"), 1, "case-2.cert: no claim accounts for this file");
  }
  SECTION("a refutation beside a counterexample") {
    fs::copy(box.path("e/small/never-draws.drat"), box.path("e/refuted/never-loses.drat"));
    expect_refusal(box.check_in("e"), 1, "does not belong with the verdict");
  }
  SECTION("a child that is not in the statement") {
    box.write("e/small/statement.txt", statement.substr(0, statement.find("step case-1")) + "end\n");
    box.ok("rm e/small/case-1.*");
    expect_refusal(box.check_in("e"), 1, "expected 'verdict', found 'step'");
  }
  SECTION("steps without the cover") {
    box.write("e/small/statement.txt", edit(statement, "step cover\n" + line_with(statement, "by"), ""));
    expect_refusal(box.check_in("e"), 1, "the cover is missing");
  }
  SECTION("a damaged LRAT file beside a good DRAT file") {
    box.write("e/small/never-draws.lrat", "");
    expect_refusal(box.check_in("e"), 1, "never-draws.lrat");
  }
  SECTION("nothing at all") {
    fs::create_directory(box.path("empty"));
    expect_refusal(box.check_in("empty"), 1, "no evidence here");
  }
}

TEST_CASE("With --require-proved, the checker passes a formula alone, but no refuted claim", "[checks]") {
  const Folders box;
  CHECK_THAT(box.check_in("e/refuted").out, has("it REFUTES"));
  expect_refusal(box.check_in("e/refuted", {"--require-proved"}), 1, "is refuted");

  CHECK(box.check_in("e/small", {"--require-proved"}).exit == 0);
  CHECK(box.check_in("e/small/never-draws.drat", {"--require-proved", box.path("e/small/never-draws.cnf")})
            .exit == 0);
}

TEST_CASE("Bad usage of the checker is exit 2, and never verified", "[checks]") {
  const std::string folder = source_path("tests/formats/1/small");
  const std::vector<std::pair<std::vector<std::string>, std::string>> usages{
      {{}, "expected a certificate"},
      {{"--fast", folder}, "bad option --fast"},
      {{"-j", "0", folder}, "positive number"},
      {{"no-such.cert"}, "cannot open"},
      {{folder + "/never-draws.cnf"}, "needs its proof"},
      {{folder + "/cover.cert", "--claim", "cover"}, "--claim needs a folder"},
      {{folder, "--claim", "case-9"}, "no statement has a claim or step called case-9"}};
  for (const auto& [arguments, message] : usages) {
    const Outcome outcome = check(arguments);
    expect_refusal(outcome, 2, message);
    CHECK(outcome.out.ends_with("s NOT VERIFIED\n"));
  }
}

TEST_CASE("Flags override the guess at a proof's format") {
  const std::string stem = source_path("tests/formats/1/small/never-draws");
  const Sandbox box;
  fs::copy(stem + ".lrat", box.path("proof"));
  CHECK(check({stem + ".cnf", box.path("proof"), "--lrat", "--text"}).exit == 0);
  CHECK(check({stem + ".cnf", box.path("proof"), "--lrat", "--binary"}).exit == 1);
}
