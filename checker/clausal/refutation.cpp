#include "checker/clausal/refutation.hpp"

#include "checker/clausal/batches.hpp"
#include "checker/clausal/drat.hpp"
#include "checker/clausal/lrat.hpp"
#include "checker/clausal/recognition.hpp"

namespace checker::clausal {

std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, const ProofFormat& format, const Workers& workers,
                             const ClauseTest& admits) {
  FormulaScanner formula_in(formula, formula_file);
  ProofScanner proof_in(proof, proof_file);
  refuse_packed(formula_in.ahead(), formula_file);
  refuse_packed(proof_in.ahead(), proof_file);
  find_step(proof_in);
  const std::string_view start = proof_in.ahead(buffer_bytes);
  refuse_frat(start, proof_file, formula_file);
  if (format.guesses_kind) refuse_other_formats(start, proof_file);
  proof_in.binary = format.binary.value_or(looks_binary(start));

  const Header header = read_header(formula_in);
  const bool lrat =
      format.guesses_kind ? looks_like_lrat(start, proof_in.binary, header.clauses, format.lrat) : format.lrat;
  StepReader reader;
  const auto check_with = [&](auto rules) {
    reader.read_formula(formula_in, header, admits, [&](const Step& step) { rules.apply(step); });
    return check_batches(
        std::move(rules), [&] { return read_batch(reader, proof_in, lrat, format.batch_size); }, workers);
  };
  const bool ends_in_conflict = lrat ? check_with(Lrat()) : check_with(Drat());
  require(reader.has_empty_clause || ends_in_conflict, proof_in, "the proof ends without the empty clause");
  return join(lrat ? "an LRAT" : "a DRAT", " refutation of ", counted(reader.lemmas, "lemma"));
}

}  // namespace checker::clausal
