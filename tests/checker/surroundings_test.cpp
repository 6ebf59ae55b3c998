// Links, options without their values, and a standard error that nobody reads.
#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

TEST_CASE("The checker follows links, and visits each real folder once") {
  const Sandbox box;
  fs::create_directory(box.path("e"));
  fs::create_directory_symlink(source_path("tests/formats/1/listed"), box.path("e/linked"));
  const Outcome once = check({box.path("e")});
  REQUIRE(once.exit == 0);
  for (const std::string name : {"e/loop", "e/other-loop"}) fs::create_directory_symlink(".", box.path(name));
  fs::create_directory_symlink("linked", box.path("e/twice"));
  CHECK(check({box.path("e")}).out == once.out);
}

TEST_CASE("No option of the checker is another's value", "[checks]") {
  const std::string folder = source_path("tests/formats/1/small");
  expect_refusal(check({folder, "--claim", "--json"}), 2, "--claim needs a value");
  expect_refusal(check({folder, "--claim"}), 2, "--claim needs a value");
  expect_refusal(check({folder, "-j", "-q"}), 2, "-j needs a value");
}

TEST_CASE("A closed standard error does not change the checker's exit code") {
  const Sandbox box;
  CHECK(box.run("pairproof-check missing.cert 2>&-").exit == 2);
  CHECK(box.run("pairproof-check \"$SOURCE/tests/formats/1/listed\" 2>&-").exit == 0);
  CHECK(box.run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; pairproof-check missing.cert 2>&4").exit == 2);
}
