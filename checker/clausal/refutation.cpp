#include "checker/clausal/refutation.hpp"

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
  require<Exit::bad_input>(clauses == promised, in, "the header promises ", promised,
                           " clauses, but there are ", clauses);
  return clauses;
}

std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, ProofFormat format, const ClauseTest& admits) {
  FormulaScanner formula_in(formula, formula_file);
  ProofScanner proof_in(proof, proof_file);
  proof_in.set_binary(format.binary.value_or(proof_in.looks_binary()));

  ClauseReader reader;
  const std::unique_ptr<Database> clauses = format.lrat ? lrat_database() : drat_database();
  bool has_empty_clause = false;
  std::int64_t id = 0;
  const std::int64_t formula_size = read_formula(formula_in, admits, reader, [&](const Clause& clause) {
    clauses->apply({.id = ++id, .clause = clause, .literal_bound = reader.literals()});
    if (clause.empty()) has_empty_clause = true;
  });

  StepReader steps(proof_in, reader, format, formula_size);
  check_steps(steps, *clauses, format);
  require(has_empty_clause || steps.has_empty_lemma(), proof_in, "the proof ends without the empty clause");
  return join(format.lrat ? "an LRAT" : "a DRAT", " refutation of ", steps.lemmas(), " lemmas");
}

}  // namespace checker::clausal
