#include "app/cli/command.hpp"

namespace pairproof::cli {
namespace {

Exit encode(const Arguments& arguments, const Families& families) {
  const std::string& file = arguments.only_operand("statement file");
  const Statement statement = read_claims(file, families);
  const std::string name = resolve_claim(arguments.required("claim").text, statement.names());
  const SharedClaim claim = statement.find(name);
  const std::optional<sat::Formula> formula = claim ? claim->formula() : std::nullopt;
  if (!formula) {
    throw InputError(
        {file},
        "{} has no formula. In Quarto never-loses, never-draws, safe-by-induction and each step that "
        "is not vacuous have one, and on a finite board has-pairing does",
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
