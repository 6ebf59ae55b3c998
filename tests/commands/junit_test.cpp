// --junit, as a CI server reads it.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Of r.xml, which must be valid.
std::string query(const Sandbox& box, const std::string& path) {
  box.ok("xmllint --noout --schema \"$SOURCE/tests/samples/junit.xsd\" r.xml");
  return boost::trim_copy(box.ok("xmllint --xpath '" + path + "' r.xml"));
}

}  // namespace

TEST_CASE("JUnit output is well formed, and users' text stays text") {
  const Sandbox box;
  box.write("a&b.toml", "title = \"<b> & \\\"x\\\" \\uFFFF ]]>\"\n" +
                            edit(contents(source_path("tests/controls/cases-wrong-reason.toml")),
                                 "name = \"1\"", "name = \"<i>&\""));
  CHECK(box.run("pairproof prove 'a&b.toml' --junit r.xml").exit == 1);
  CHECK(query(box, "string(//testsuite/@name)") == "<b> & \"x\" ]]>");
  CHECK(query(box, "string(//testcase[failure]/@name)") == "case-<i>&");
  CHECK(query(box, "concat(//testsuite/@tests, \" \", count(//testcase), \" \", //testsuite/@failures)") ==
        "20 20 2");
  CHECK(box.run("pairproof audit --game quarto --pieces complement --expect always-wins --junit r.xml "
                "--cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4'")
            .exit == 1);
  CHECK(query(box, "string(//testcase[failure]/@name)") == "verdict");
}

TEST_CASE("JUnit names the value of a claim, and has the reason for a failure in its body") {
  const Sandbox box;
  box.ok("pairproof find --game 3,3,3 --junit r.xml");
  CHECK(query(box, "count(//testcase[@name=\"breaker-wins = false\"])") == "1");
  CHECK(query(box, "count(//testcase[@name=\"breaker-wins\"])") == "0");
  box.write("false.toml", "game = '3,3,3'\nclaims.breaker-wins = true\n");
  CHECK(box.run("pairproof prove false.toml --junit r.xml").exit == 1);
  CHECK_THAT(query(box, "string(//failure)"), has("can complete a line"));
  CHECK(box.run("pairproof find --game 5^3 --timeout 0.2 --junit r.xml").exit == 3);
  CHECK_THAT(query(box, "string(//testcase[@name=\"verdict\"]/error)"), has("time limit"));
}

TEST_CASE("A run that fails or is killed leaves no earlier green JUnit file") {
  const Sandbox box;
  box.write("broken.toml", "game = \n");
  for (const std::string command :
       {"pairproof prove broken.toml", "pairproof prove --jsno", "pairproof find --game 3,3,3 -o broken.toml/e",
        "timeout -s KILL 1 pairproof find --game 5^3", "timeout 1 pairproof find --game 5^3"}) {
    INFO(command);
    box.ok("pairproof find --game 3,3,3 --junit r.xml");
    REQUIRE(query(box, "count(//error | //failure)") == "0");
    CHECK(box.run(command + " --junit r.xml").exit != 0);
    CHECK(query(box, "count(//error)") == "1");
  }
  CHECK(box.run("pairproof prove --junit broken.toml --jsno").exit == 2);
  CHECK(box.read("broken.toml") == "game = \n");
}
