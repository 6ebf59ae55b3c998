// Statement files, with their grids and notation. The checker must be able to read whatever is accepted.
#include "encoder/core/statement_file.hpp"

#include "checker/statement.hpp"
#include "encoder/core/evidence_format.hpp"
#include "encoder/families.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  try {
    const pairproof::Statement statement = pairproof::read_statement(
        pairproof::decode(input, "fuzz.toml"), "no-such-folder", pairproof::all_families());
    if (statement.claims.empty()) return;
    std::istringstream in(pairproof::statement_text({statement.subject, statement.claims}));
    checker::Reader reader(in, "statement.txt");
    reader.take_header("statement");
    checker::read_statement(reader);
    reader.take_end();
  } catch (const pairproof::InputError&) {
    return;
  }
}
