// Formulas and proofs as solvers leave them: in a pipe, under any name, with remarks, or in another format.
#include "checker/command.hpp"
#include "tests/checker/clausal_support.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

struct ProofFiles : Sandbox {
  const std::string marked = "\xEF\xBB\xBF";
  const std::string all_four = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
  const std::string text_lrat = "5 1 0 1 2 0\n6 0 5 3 4 0\n";
  const std::string binary_drat = "a" + binary({1}) + "a" + binary({});
  const std::string binary_lrat = "a" + binary({5, 1}) + binary({1, 2}) + "a" + binary({6}) + binary({5, 3, 4});

  ProofFiles() { write("f.cnf", all_four); }

  [[nodiscard]] Outcome named(const std::string& name, const std::string& proof) const {
    write(name, proof);
    return check({path("f.cnf"), path(name)});
  }

  static Outcome fed(const std::vector<std::string>& arguments, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int exit = checker::run(arguments, out, err, in);
    return {exit, out.str(), err.str()};
  }
};

}  // namespace

TEST_CASE_METHOD(ProofFiles, "Any one file may be standard input", "[checks]") {
  CHECK(fed({path("f.cnf"), "-"}, "1 0\n0\n").exit == 0);
  expect_refusal(fed({path("f.cnf"), "-"}, ""), 1, "without the empty clause");
  write("proof", text_lrat);
  CHECK(fed({"-", path("proof")}, all_four).exit == 0);
  CHECK(fed({"-"}, contents(source_path("tests/formats/1/small/never-draws.cert"))).exit == 0);
  expect_refusal(fed({"-", "-"}, all_four), 2, "only one file can be standard input");
  CHECK(run("cat proof | pairproof-check f.cnf -").exit == 0);
  CHECK(run("pairproof-check f.cnf - <&-").exit == 1);
}

TEST_CASE_METHOD(ProofFiles, "The content tells LRAT from DRAT, whatever the name", "[checks]") {
  const std::string name = GENERATE("proof", "proof.drat", "proof.lrat");
  for (const std::string& proof : std::vector<std::string>{"1 0\n0\n", "1 0 0", "d 7 0\n1 0\n0\n", binary_drat})
    CHECK_THAT(named(name, proof).out, has("a DRAT refutation of 2 lemmas"));
  for (const std::string& proof :
       {text_lrat, "4 d 0\n" + text_lrat, binary_lrat, "d" + binary({}) + binary_lrat})
    CHECK_THAT(named(name, proof).out, has("an LRAT refutation of 2 lemmas"));
  CHECK_THAT(named(name, "5 3 0 0\n6 1 0 1 2 0\n7 0 6 3 4 0\n").out, has("an LRAT refutation of 3 lemmas"));
  expect_refusal(named(name, "5 1 0 1 2 0\n6 0 5 3 0\n"), 1,
                 "the hints of the empty clause lead to no conflict");
  expect_refusal(named(name, ""), 1, "without the empty clause");
  CHECK(fed({path("f.cnf"), "-", "--lrat"}, "1 0\n0\n").exit == 1);
  CHECK(fed({path("f.cnf"), "-", "--drat"}, "4 d 0\n" + text_lrat).exit == 1);
}

TEST_CASE_METHOD(ProofFiles, "A proof whose line breaks mislead is read as its name says", "[checks]") {
  CHECK_THAT(named("proof.drat", "5 2 0 1 0\n0\n").out, has("a DRAT refutation"));
  CHECK_THAT(named("proof.lrat", "5 1 0\n1 2 0\n6 0\n5 3 4 0\n").out, has("an LRAT refutation"));
}

TEST_CASE_METHOD(ProofFiles, "The first lemmas of a long proof tell its kind", "[checks]") {
  std::string hinted;
  std::string definitions;  // of new variables: as LRAT, their numbers would rise
  for (int i = 5; i < 40; ++i) {
    hinted += text({i, 1, 0, 1, 2});
    definitions += text({i, -1}) + text({-i, 1});
  }
  CHECK_THAT(named("proof", hinted + "40 0 5 3 4 0\n").out, has("an LRAT refutation of 36 lemmas"));
  CHECK_THAT(named("proof", definitions + "1 0\n0\n").out, has("a DRAT refutation of 72 lemmas"));
  CHECK_THAT(named("proof", "2 0\n1 0\n0\n").out, has("a DRAT refutation of 3 lemmas"));

  const std::vector<int> absent(150'000, 9);  // a deletion that is longer than the buffer
  CHECK_THAT(named("proof", "4 d " + text(absent) + text_lrat).out, has("an LRAT refutation"));
  const std::string deletions = "d" + binary({9}) + "d" + binary(absent);
  CHECK_THAT(named("proof.lrat", deletions + binary_lrat).out, has("an LRAT refutation"));
  CHECK_THAT(named("proof", deletions + binary_drat).out, has("a DRAT refutation"));
}

TEST_CASE_METHOD(ProofFiles, "A damaged proof that is named LRAT gets the messages of LRAT", "[checks]") {
  expect_refusal(named("proof.lrat", "4 1 0 1 2 0\n"), 1, "must have a higher number than clause 4");
  expect_refusal(named("proof.lrat", "5 1 0 1 9 0\n"), 1, "clause 9, which is not there");
  expect_refusal(named("proof.lrat", "5 1 0 1 2 0\n6 0 5"), 1, "ends inside a clause");
}

TEST_CASE_METHOD(ProofFiles, "What solvers print around a proof is skipped", "[checks]") {
  write("f.cnf", marked + all_four);
  const std::string proof = GENERATE_REF(as<std::string>(), "1 0\n0\n", text_lrat, binary_drat, binary_lrat);
  const std::string before = GENERATE_REF(as<std::string>(), marked, "%RUPD32 2 4   \n",
                                          "c a banner\no proof DRUP\n", "s UNSATISFIABLE\r\n");
  CHECK(named("proof", before + proof + "s UNSATISFIABLE\nc exit 20").exit == 0);
  expect_refusal(named("proof", before + "s UNSATISFIABLE\n"), 1, "without the empty clause");
}

TEST_CASE_METHOD(ProofFiles, "A compressed file or a FRAT proof is named, and is not wrong evidence",
                 "[checks]") {
  const std::vector<std::pair<std::string, std::string>> packed{
      {"\x1F\x8B\x08", "gzip"},    {"\xFD\x37zXZ", "xz"}, {"BZh9", "bzip2"},    {"\x28\xB5\x2F\xFD", "zstd"},
      {"\x04\x22\x4D\x18", "lz4"}, {{']', 0, 0}, "lzma"}, {"7z\xBC\xAF", "7z"}, {"PK\x03\x04", "zip"}};
  for (const auto& [start, tool] : packed) {
    expect_refusal(named("proof", start), 2, "compressed with " + tool + "; convert it first");
    expect_refusal(fed({"-", path("f.cnf")}, start), 2, "-: the file is compressed with " + tool);
  }
  for (const std::string& frat : std::vector<std::string>{"o 1 1 2 0\n", "c by a solver\no 1  1 2 0\n",
                                                          "a 5 1 0 l 1 2 0\n", "o" + binary({1, 1, 2})})
    expect_refusal(named("proof.drat", frat), 2, "this is a FRAT proof");
}

TEST_CASE("One lemma and one clause are counted as such", "[checks]") {
  CHECK(check_proof("p cnf 1 2\n1 0\n-1 0\n", "0\n").out.ends_with("of 1 lemma"));
  expect_refusal(check_proof("p cnf 1 1\n", ""), 2, "promises 1 clause, but there are 0");
  expect_refusal(check_proof("p cnf 1 2\n1 0\n", ""), 2, "promises 2 clauses, but there is 1");
  expect_refusal(check_proof("p cnf 1 -1\n", ""), 2, "negative number of clauses");
}
