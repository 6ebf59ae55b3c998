// The evidence of a table: what verifies, what adds up, and what is set aside.
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct TableBox : Sandbox {
  void find(const std::string& game, const std::string& options) const {
    ok(fmt::format("pairproof find --game '{}' {} -o e", game, options));
  }
  [[nodiscard]] std::string listed(const std::string& folder) const {
    return one_line(ok("echo $(ls " + folder + ")"));
  }

  // The program beside a checker that is a script, in which $CHECK is the real one.
  [[nodiscard]] Outcome with_checker(const std::string& script, const std::string& arguments) const {
    write("own/pairproof-check", "#!/bin/sh\n" + script + "\n");
    return run(
        "chmod +x own/pairproof-check; cp \"$BIN/pairproof\" own; CHECK=$BIN/pairproof-check own/pairproof " +
        arguments);
  }
};

}  // namespace

TEST_CASE("A row's folder can be checked, played and proved again, even if its board has no line") {
  const TableBox box;
  box.find("n,n,3", "--n 2..3");
  box.ok("pairproof-check e && echo quit | pairproof play e/find/n3");
  const std::string before = box.snapshot("e/find/n2");
  box.ok("pairproof prove e/find/n2/n2.toml -o e/find && pairproof-check e");
  CHECK(box.snapshot("e/find/n2") == before);
  box.ok("pairproof report e -o r.tex && pairproof report e/find/n3 -o row.html");
  CHECK_THAT(box.read("r.tex"), has("\\begin{tabular}") && has("maker-wins"));
  CHECK_THAT(box.read("row.html"), !has("The table"));
}

TEST_CASE("Runs of one table add up, and another table or game sets its rows aside") {
  const TableBox box;
  box.find("domination on Pn", "--n 2..3");
  box.find("domination on Pn", "--n 3..4");
  CHECK(box.listed("e/find") == "n2 n3 n4 table.txt");
  CHECK_FALSE(fs::exists(box.path("e/.pairproof-set-aside")));

  box.write("e/find/n2/notes.txt", "mine");
  box.find("domination on Cn", "--n 4..5");
  CHECK(box.listed("e/find/n2") == "notes.txt");
  CHECK(box.listed("e/find") == "n2 n4 n5 table.txt");
  CHECK(box.listed("e/.pairproof-set-aside/find-old1") == "n2 n3 n4 table.txt");
  box.ok("pairproof-check e && pairproof-check e/.pairproof-set-aside/find-old1");

  box.find("3,3,3", "");
  CHECK_THAT(box.listed("e/find"), !has("n4") && !has("table.txt"));
  box.find("domination on Cn", "--n 4");
  CHECK(box.listed("e/find") == "n2 n4 table.txt");
}

TEST_CASE("Other graphs under the same name are another table") {
  const TableBox box;
  box.ok("printf 'CF\\nC~\\n' | pairproof find --game 'domination on -' -o e");
  box.ok("echo C~ | pairproof find --game 'domination on -' -o e");
  CHECK(box.listed("e/find") == "n1 table.txt");
  CHECK_THAT(box.read("e/find/n1/statement.txt"), has("breaker-wins true"));
}

TEST_CASE("A row's earlier proof is reused, and made anew if the checker rejects it") {
  const TableBox box;
  const std::string find = "pairproof find --game 'domination on Pn' --n 2..5 -o e --csv";
  const std::string table = box.ok(find);
  const std::string before = box.snapshot("e/find/n4");
  box.ok("sed -i 's/^verdict holds/verdict fails/' e/find/n4/breaker-wins.cert");
  const Outcome again = box.run(find);
  CHECK(again.out == table);
  CHECK_THAT(again.err, has("n4: the checker rejects the evidence of breaker-wins, so it is made anew"));
  CHECK(box.snapshot("e/find/n4") == before);
  box.ok("pairproof-check e");
}

TEST_CASE("No file of the user's is replaced by a table") {
  for (const char* file : {"e/find/table.txt", "e/find/n3", "e/find/n3/statement.txt", "e/find/n3/n3.toml"}) {
    const TableBox box;
    box.write(file, "mine");
    const Outcome outcome = box.run("pairproof find --game 'col on Pn' --n 3 -o e");
    CHECK(outcome.exit == 4);
    CHECK_THAT(outcome.err, has("is in the way"));
    CHECK(box.read(file) == "mine");
  }
}

TEST_CASE("A row has no verdict unless the checker has confirmed that very row") {
  const std::string find = "find --game 'domination on Pn' --n 2..3 -j 1 -o e";
  for (const char* script :
       {"exit 0", R"("$CHECK" "$1/n2" --json)", R"("$CHECK" "$@" | sed 's/"proved"/"refuted"/')"}) {
    const TableBox box;
    const Outcome outcome = box.with_checker(script, find);
    CHECK(outcome.exit == 4);
    CHECK(outcome.out.empty());
    CHECK_FALSE(fs::exists(box.path("e/find/n3")));
  }
  const TableBox box;
  CHECK(box.with_checker(R"(find "$1" -path '*/n2/*.cert' -delete; exec "$CHECK" "$@")", find).exit == 4);
  CHECK(box.listed("e/find") == "n3 table.txt");
}

TEST_CASE("The folder of a statement's table verifies once every claim of every row is there") {
  const TableBox box;
  const std::string claims = "\n[claims]\nbreaker-wins = true\nhas-pairing = true\n";
  box.write("even.toml", "game = 'domination on Pn'\nn = '2, 4, 6'" + claims);
  for (const char* name : {"n2", "n4/has-pairing", "n6", "n4/breaker-wins"}) {
    CHECK(box.run("pairproof-check e").exit != 0);
    box.ok(fmt::format("pairproof prove even.toml --claim {} -o e", name));
  }
  box.ok("pairproof-check e");

  box.write("even.toml", "game = 'domination on Cn'\nn = '4, 6'" + claims);
  box.ok("pairproof prove even.toml --claim n4 -o e");
  CHECK(box.run("pairproof-check e").exit == 1);
  box.ok("HOME=$PWD \"$SOURCE/examples/spread.sh\" even.toml e");
  CHECK(box.listed("e/even") == "n4 n6 table.txt");
}

TEST_CASE("A claim is split in each row") {
  const TableBox box;
  box.write("split.toml", "game = '3,n,3'\nn = '3..4'\nsplit = 1\n[claims]\nbreaker-wins = false\n");
  box.ok("pairproof prove split.toml --claim n3/cover -o e");
  CHECK(box.run("pairproof-check e").exit == 1);
  box.ok("pairproof prove split.toml -o e && pairproof-check e && pairproof report e -o r.html");
}

TEST_CASE("A report misses a row that its table claims") {
  const Sandbox box;
  box.write("paths.toml", "game = 'domination on Pn'\nn = '2, 4, ..., 10'\nclaims.breaker-wins = true\n");
  for (const char* script :
       {"pairproof prove paths.toml --claim n2 -o e", "pairproof prove paths.toml -o e && rm -r e/paths/n4"}) {
    box.ok(script);
    const Outcome outcome = box.run("pairproof report e -o e.html");
    CHECK(outcome.exit == 2);
    CHECK_THAT(outcome.err, has("of its 5 rows; prove the rest"));
  }
  box.ok("pairproof report e/paths/n2 -o e.html");
}
