// The syntax of DIMACS, DRAT and LRAT. Variables are renumbered in order of appearance, so memory follows what
// a file contains and not what it promises.
#pragma once

#include <unordered_map>

#include "checker/clausal/refutation.hpp"
#include "checker/clausal/scanner.hpp"

namespace checker::clausal {

using Literal = std::uint32_t;            // 2v for variable v, which is at least 1, and 2v + 1 for its negation
using Clause = std::span<const Literal>;  // without repeats

// A step adds a clause, or deletes: a clause in DRAT, and the clauses `ids` in LRAT.
struct Step {
  bool deletion = false;
  std::int64_t id = 0;  // of an added clause: LRAT gives it, and DRAT lemmas are counted from 1
  Clause clause;
  std::span<const std::int64_t> ids;  // of a lemma, its hints
  std::size_t literal_bound = 0;      // every literal so far is below this
  Place place;
};

// Maps the positive numbers of a file to indices, and to 0 at first: an array while they are dense, else a hash
// table.
class NumberMap {
 public:
  [[nodiscard, gnu::always_inline]] std::uint32_t get(std::int64_t number) const {
    if (number < std::ssize(dense_) && dense_[static_cast<std::size_t>(number)] != 0) [[likely]]
      return dense_[static_cast<std::size_t>(number)];
    return sparse_.contains(number) ? sparse_.at(number) : 0;
  }
  void set(std::int64_t number, std::uint32_t index) {
    constexpr std::int64_t max_gap = 8;  // between dense numbers, on average
    if (index != 0) dense_limit_ += max_gap;
    sparse_.erase(number);
    if (number < dense_limit_) {
      const auto key = static_cast<std::size_t>(number);
      dense_.resize(std::max(dense_.size(), key + 1));
      dense_[key] = index;
    } else if (index != 0) {
      sparse_[number] = index;
    }
  }

 private:
  std::vector<std::uint32_t> dense_;
  std::unordered_map<std::int64_t, std::uint32_t> sparse_;
  std::int64_t dense_limit_ = 65536;
};

struct Header {
  std::int64_t variables = 0, clauses = 0;
};

inline Header read_header(FormulaScanner& in) {
  in.find_word();
  const bool has_header = in.take("p");
  require<Exit::bad_input>(has_header, in, "expected the header 'p cnf VARIABLES CLAUSES'");
  while (in.take(" ") || in.take("\t")) {
  }
  const bool is_cnf = in.take("cnf");
  require<Exit::bad_input>(is_cnf, in, "expected 'cnf' after 'p'");
  const Header header{in.number(max_variable), in.number(max_id)};
  require<Exit::bad_input>(header.variables >= 0, in, "the header has a negative number of variables");
  require<Exit::bad_input>(header.clauses >= 0, in, "the header has a negative number of clauses");
  return header;
}

// Moves to the next step, and returns whether there is one. On the way may be a solver's remarks: comments, its
// answer, and the headers of picosat and Glucose.
inline bool find_step(ProofScanner& in) {
  for (; in.find_word(); in.skip_line()) {
    const auto is_next = [&](std::string_view start) { return in.ahead().starts_with(start); };
    if (!is_next("c") && !is_next("s ") && !is_next("%RUP") && !is_next("o proof")) return true;
  }
  return false;
}

// Reads a formula and then its proof. Each step that it returns is valid until the next is read.
class StepReader {
 public:
  std::int64_t last_id = 0;  // of the formula's last clause, and then of the last LRAT lemma
  std::uint64_t lemmas = 0;
  bool has_empty_clause = false;

  // Hands each clause after the header to `add`, as a step.
  void read_formula(FormulaScanner& in, Header header, const ClauseTest& admits,
                    const std::function<void(const Step&)>& add) {
    while (in.find_word() && !in.ahead().starts_with('%')) {
      step_.id = ++last_id;
      read_clause(in, header.variables);
      if (admits) test_clause(admits, in);
      add(step_);
    }
    require<Exit::bad_input>(last_id == header.clauses, in, "the header promises ",
                             counted(static_cast<std::uint64_t>(header.clauses), "clause"), ", but there ",
                             last_id == 1 ? "is " : "are ", last_id);
  }

  //         text                             binary
  //   DRAT  CLAUSE            d CLAUSE       a CLAUSE            d CLAUSE
  //   LRAT  ID CLAUSE HINTS   ID d IDS       a ID CLAUSE HINTS   d IDS
  const Step& read_step(ProofScanner& in, bool lrat) {
    if (lrat && !in.binary) step_.id = in.number(max_id);
    in.find_word();
    step_.deletion = in.take("d");
    step_.clause = {};
    ids_.clear();
    if (!step_.deletion) start_lemma(in, lrat);
    if (!lrat || !step_.deletion) read_clause(in, max_variable);
    while (const std::int64_t id = lrat ? in.number(max_id) : 0) {
      require(!step_.deletion || id > 0, in, "a deletion names a negative clause");
      ids_.push_back(id);
    }
    step_.ids = ids_;
    step_.place = in.place();
    return step_;
  }

 private:
  void start_lemma(ProofScanner& in, bool lrat) {
    ++lemmas;
    if (in.binary) {
      const bool is_addition = in.take("a");
      require(is_addition, in, "expected 'a' or 'd'");
      if (lrat) step_.id = in.number(max_id);
    }
    if (lrat) {
      require(step_.id > last_id, in, "clause ", step_.id, " must have a higher number than clause ", last_id);
      last_id = step_.id;
    } else {
      step_.id = static_cast<std::int64_t>(lemmas);
    }
  }

  // Reads literals up to a 0. Repeats are dropped; the first literal stays first.
  template <Exit malformed>
  void read_clause(Scanner<malformed>& in, std::int64_t variables) {
    clause_.clear();
    while (const std::int64_t number = in.number(variables)) {
      std::uint32_t variable = variables_.get(std::abs(number));
      if (variable == 0) {
        variable = static_cast<std::uint32_t>(numbers_.size() / 2);
        variables_.set(std::abs(number), variable);
        numbers_.insert(numbers_.end(),
                        {static_cast<int>(std::abs(number)), -static_cast<int>(std::abs(number))});
        is_in_clause_.resize(numbers_.size());
      }
      const Literal literal = 2 * variable + (number < 0 ? 1 : 0);
      if (is_in_clause_[literal] == 0) clause_.push_back(literal);
      is_in_clause_[literal] = 1;
    }
    for (const Literal literal : clause_) is_in_clause_[literal] = 0;
    step_.clause = clause_;
    step_.literal_bound = is_in_clause_.size();
    if (step_.clause.empty() && !step_.deletion) has_empty_clause = true;
  }

  void test_clause(const ClauseTest& admits, const FormulaScanner& in) const {
    constexpr std::size_t most_shown = 8;
    std::vector<int> written(clause_.size());
    std::ranges::transform(clause_, written.begin(), [&](Literal literal) { return numbers_[literal]; });
    const bool is_admitted = admits(written);
    std::string shown;
    for (std::size_t i = 0; !is_admitted && i < std::min(written.size(), most_shown); ++i)
      shown += join(written[i], ' ');
    require(is_admitted, in, "the clause '", shown, written.size() > most_shown ? "..." : "0",
            "' is not one of the claim's formula");
  }

  Step step_;
  std::vector<Literal> clause_;  // `step_` points into these two
  std::vector<std::int64_t> ids_;
  NumberMap variables_;
  std::vector<int> numbers_ = {0, 0};        // each literal, as the file writes it
  std::vector<std::uint16_t> is_in_clause_;  // for each literal
};

}  // namespace checker::clausal
