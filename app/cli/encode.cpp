#include <algorithm>

#include "app/cli/command.hpp"
#include "encoder/statement/statement_file.hpp"

namespace pairproof::cli {
namespace {

Exit encode(const Arguments& arguments) {
  const std::string& file = arguments.only_operand("statement file");
  const Statement statement = read_statement_file(file);
  if (statement.claims.empty()) throw InputError({file}, "the file claims nothing; add [claims] or [analysis]");
  const std::string name = resolve_claim(arguments.required("claim").text, statement.names());
  const auto claim = std::ranges::find(statement.claims, name, &Claim::name);
  const std::optional<sat::Formula> formula =
      claim == statement.claims.end() ? std::nullopt : formula_of(statement, *claim);
  if (!formula) {
    throw InputError({file},
                     "{} has no formula; never-loses, never-draws, safe-by-induction, has-pairing and each "
                     "step that is not vacuous have one",
                     name);
  }
  print(formula->dimacs());
  return Exit::proved;
}

}  // namespace

Command encode_command() {
  return {"encode",
          "print the DIMACS formula of a claim or step",
          "FILE --claim NAME",
          "Print the formula of a claim or step, byte for byte as prove solves it. Its comments say what each\n"
          "block means. It is unsatisfiable if the claim holds; for has-pairing, if it does not.\n",
          {"claim", "quiet", "verbose"},
          "pairproof encode proofs/quarto-main.toml --claim never-draws > never-draws.cnf",
          "the formula is printed",
          nullptr,
          true,
          encode};
}

}  // namespace pairproof::cli
