// --engine: either proof is whole, and a folder still misses what it has lost.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

void expect_every_file_missed(const Sandbox& box, const std::string& folder) {
  for (const std::string& name : split(box.ok("ls " + folder), "\n")) {
    INFO(name);
    const fs::path file = box.path(folder) / name;
    fs::rename(file, box.path("aside"));
    CHECK(check({box.path(folder)}).exit == 1);
    fs::rename(box.path("aside"), file);
  }
}

}  // namespace

TEST_CASE("Each engine alone proves the theorem, and every file of its folder is needed") {
  const Sandbox box;
  const std::map<std::string, std::string> files{
      {"tree", "never-draws.cert\n"},
      {"sat", "never-draws.cnf\nnever-draws.drat\n"},
      {"both", "never-draws.cert\nnever-draws.cnf\nnever-draws.drat\n"}};
  for (const auto& [engine, names] : files) {
    box.ok("pairproof prove \"$SOURCE/proofs/quarto-main.toml\" -o e --engine " + engine);
    CHECK(box.ok("cd e/quarto-main; ls never-draws.*") == names);
    CHECK(check({box.path("e"), "--require-proved"}).exit == 0);
    CHECK(box.read("e/quarto-main/statement.txt").starts_with("pairproof statement 3\n"));
    expect_every_file_missed(box, "e/quarto-main");
  }
}

TEST_CASE("Each engine alone refutes every control, and a vacuous step too") {
  const Sandbox box;
  const std::string engine = GENERATE("tree", "sat");
  for (const fs::directory_entry& control : fs::directory_iterator(source_path("tests/controls"))) {
    INFO(control.path() << " " << engine);
    CHECK(box.run(fmt::format("pairproof prove -o e --engine {} '{}'", engine, control.path().string())).exit ==
          1);
  }
  CHECK(check({box.path("e")}).exit == 0);
  CHECK(body_of(box.read("e/cases-impossible-board/case-5.cert")) == "vacuous\n");
  CHECK(split(body_of(box.read("e/crossed-pieces/never-loses.cert")), "/").size() == 7);  // a shortest loss
}

TEST_CASE("Runs with different engines add up in one folder") {
  const Sandbox box;
  const std::string prove = "pairproof prove \"$SOURCE/proofs/quarto-cases.toml\" -o e ";
  box.ok(prove + "--engine sat; " + prove + "--engine tree --claim case-7; " + prove + "--claim case-9");
  const std::string statement = box.read("e/quarto-cases/statement.txt");
  CHECK_THAT(statement, has("engine sat case-5\n") && has("engine tree case-7\n") && !has("sat case-9\n"));
  CHECK_THAT(box.ok("pairproof-check e --require-proved"), has("proved analysis"));
  CHECK_THAT(box.ok("pairproof report e -o r.html 2>&1"), has("every claim is proved"));
}

TEST_CASE("A time limit that is not reached changes nothing") {
  const Sandbox box;
  CHECK(box.ok("pairproof prove --papers -q -o a --timeout 500") == box.ok("pairproof prove --papers -q -o b"));
  CHECK(box.snapshot("a") == box.snapshot("b"));
}

TEST_CASE("Under a time limit, a claim that its tree has settled is proved") {
  const Sandbox box;
  // The checker of this copy never finishes a formula of never-draws, however fast the machine is.
  box.write(
      "pairproof-check",
      "#!/bin/sh\ntest -e \"$1/never-draws.cnf\" && exec sleep 100\nexec \"$BIN/pairproof-check\" \"$@\"\n");
  box.ok("cp \"$BIN/pairproof\" . && chmod +x pairproof-check");
  for (const std::string command : {"prove \"$SOURCE/proofs/quarto-main.toml\"",
                                    "audit --game quarto --cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4' --pieces "
                                    "'flip d' --expect always-wins"}) {
    box.ok("rm -rf e; ./pairproof " + command + " --timeout 8 -o e");
    CHECK_THAT(box.ok("cat e/*/statement.txt"), has("engine tree never-draws\n"));
    CHECK(check({box.path("e"), "--require-proved"}).exit == 0);
  }
}

TEST_CASE("The committed certificates verify as one folder, make a report, and miss a lost file") {
  const Sandbox box;
  box.ok("cp -r \"$SOURCE/certificates\" c && rm -r c/quarto-twist");
  CHECK_THAT(box.ok("pairproof-check c --require-proved"), has("proved analysis") && !has("encoder"));
  CHECK_THAT(box.ok("pairproof report c -o r.html && cat r.html"), has("37 of 37 results proved"));
  expect_every_file_missed(box, "c/quarto-appendix");
}

TEST_CASE("Evidence and statement files of format 2 keep their meaning") {
  const Sandbox box;
  const Outcome outcome = check({upgraded_sample("2")});
  CHECK(outcome.exit == 0);
  CHECK_THAT(outcome.out,
             has("proved case-1a: mirrored moves cannot") && has("up to flips of traits") && has("#whitewins"));
  for (const std::string stem :
       {"impossible", "up-to", "left-out", "sets", "tiling", "window", "lost-block", "open-line"}) {
    const std::string expected =
        in_newest_format(contents(source_path("tests/formats/2/" + stem + "/statement.txt")));
    CHECK(statement_text(load("tests/formats/2/statements/" + stem + ".toml"), single_proofs_in(expected)) ==
          expected);
    CHECK(statement_text(read_back(expected), single_proofs_in(expected)) == expected);
  }
  CHECK(box.run("pairproof report \"$SOURCE/tests/formats/2\" -o r.html").exit == 1);
  CHECK_THAT(box.read("r.html"),
             has("This board is impossible, as claimed") && has("This board is not impossible"));
}
