// The rules of placement games. The checker must be able to read whatever is accepted.
#include "encoder/placement/input/rules_file.hpp"

#include "checker/statement.hpp"
#include "encoder/placement/input/plain_format.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  try {
    const pairproof::placement::RulesFile file =
        pairproof::placement::read_rules_file(pairproof::decode(input, "rules.toml"), "no-such-folder");
    std::istringstream in("pairproof statement 2\n" + rules_lines(file.rules) +
                          "partners\npieces\nclaim never-loses true\nend\n");
    checker::Reader reader(in, "statement.txt");
    reader.take_header("statement");
    checker::read_statement(reader);
    reader.take_end();
  } catch (const pairproof::InputError&) {
    return;
  }
}
