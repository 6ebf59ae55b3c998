#include "checker/clausal/refutation.hpp"

#include "checker/clausal/recognition.hpp"
#include "checker/clausal/team.hpp"

namespace checker::clausal {
namespace {

// Prints a clause as DIMACS has it, or its start if it is long.
struct FirstLiterals {
  std::span<const int> literals;

  friend std::ostream& operator<<(std::ostream& out, FirstLiterals clause) {
    constexpr std::size_t most_shown = 8;
    const std::size_t shown = std::min(clause.literals.size(), most_shown);
    for (const int literal : clause.literals.first(shown)) out << literal << ' ';
    return out << (shown == clause.literals.size() ? "0" : "...");
  }
};

std::string check_as(const ProofFormat& format, FormulaScanner& formula_in, ProofScanner& proof_in,
                     const ClauseTest& admits) {
  ClauseReader reader;
  const std::unique_ptr<Database> clauses = format.lrat ? lrat_database() : drat_database();
  bool has_empty_clause = false;
  std::int64_t id = 0;
  const std::int64_t formula_size = read_formula(formula_in, admits, reader, [&](const Clause& clause) {
    clauses->apply({.id = ++id, .clause = clause, .literal_bound = reader.literals()});
    if (clause.empty()) has_empty_clause = true;
  });

  StepReader steps(proof_in, reader, format, formula_size);
  const bool ends_in_conflict = check_steps(steps, *clauses, format);
  require(has_empty_clause || steps.has_empty_lemma() || ends_in_conflict, proof_in,
          "the proof ends without the empty clause");
  return join(format.lrat ? "an LRAT" : "a DRAT", " refutation of ",
              counted(static_cast<std::uint64_t>(steps.lemmas()), "lemma"));
}

// Returns whether that was possible: a pipe cannot be read again.
bool rewind_to(std::istream& in, std::streampos start) {
  in.clear();
  return start != std::streampos(-1) && !in.seekg(start).fail();
}

}  // namespace

std::int64_t read_formula(FormulaScanner& in, const ClauseTest& admits, ClauseReader& reader,
                          const std::function<void(const Clause&)>& add) {
  require<Exit::bad_input>(in.take('p'), in, "expected the header 'p cnf VARIABLES CLAUSES'");
  while (in.peek() == ' ' || in.peek() == '\t') in.skip();
  for (const char letter : {'c', 'n', 'f'}) {
    require<Exit::bad_input>(in.peek() == letter, in, "expected 'cnf' after 'p'");
    in.skip();
  }
  const std::int64_t variables = in.number(max_variable);
  const std::int64_t promised = in.number(max_id);
  require<Exit::bad_input>(variables >= 0, in, "the header has a negative number of variables");
  require<Exit::bad_input>(promised >= 0, in, "the header has a negative number of clauses");
  std::int64_t clauses = 0;
  std::vector<int> numbers;
  for (; in.peek_word() != FormulaScanner::end && in.peek_word() != '%'; ++clauses) {
    const Clause& clause = reader.read(in, variables);
    if (admits) {
      numbers.clear();
      for (const Literal literal : clause) numbers.push_back(reader.as_in_file(literal));
      require(admits(numbers), in, "the clause '", FirstLiterals{numbers},
              "' is not one of the claim's formula");
    }
    add(clause);
  }
  require<Exit::bad_input>(clauses == promised, in, "the header promises ",
                           counted(static_cast<std::uint64_t>(promised), "clause"), ", but there ",
                           clauses == 1 ? "is " : "are ", clauses);
  return clauses;
}

std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, ProofFormat format, const ClauseTest& admits) {
  const std::streampos formula_start = formula.tellg();
  const std::streampos proof_start = proof.tellg();
  FormulaScanner formula_in(formula, formula_file);
  ProofScanner proof_in(proof, proof_file);
  refuse_packed(formula_in.ahead(), formula_file);
  refuse_packed(proof_in.ahead(), proof_file);
  refuse_frat(proof_in.ahead(), proof_file, formula_file);
  if (format.guesses_kind) refuse_other_formats(proof_in.ahead(), proof_file);
  proof_in.set_binary(format.binary.value_or(looks_binary(proof_in.ahead())));
  const Kind other_kind = format.lrat ? Kind::drat : Kind::lrat;
  if (!format.guesses_kind || guess_kind(proof_in.ahead(), proof_in.binary()) != other_kind)
    return check_as(format, formula_in, proof_in, admits);

  // The content seems to contradict the name. A proof with odd line breaks can mislead so, and gets a second
  // try.
  ProofFormat guessed = format;
  guessed.lrat = !format.lrat;
  format.guesses_kind = false;
  try {
    return check_as(guessed, formula_in, proof_in, admits);
  } catch (const Failure& first_failure) {
    if (!rewind_to(formula, formula_start)) throw;
    if (!rewind_to(proof, proof_start)) throw;
    try {
      return check_refutation(formula, formula_file, proof, proof_file, format, admits);
    } catch (const Failure&) {
      throw Failure(first_failure);
    }
  }
}

}  // namespace checker::clausal
