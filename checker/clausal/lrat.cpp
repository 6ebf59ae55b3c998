// LRAT: DRAT in which each lemma lists the clauses that propagate. A hint is never believed, only
// followed, and the candidates of a RAT step come from the clauses, not from the hints.
#include <algorithm>
#include <set>
#include <span>

#include "checker/clausal/clauses.hpp"

namespace checker::clausal {
namespace {

class HintChecker {
 public:
  explicit HintChecker(ProofScanner& proof) : proof_(proof) {}

  void add(std::int64_t id, const Clause& clause) {
    require(id > last_id_, proof_, "clause ", id, " must have a higher number than clause ", last_id_);
    last_id_ = id;
    if (spare_slots_.empty()) {
      spare_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
      slots_.emplace_back();
    }
    slots_[spare_slots_.back()] = clause;
    slot_of_.insert(static_cast<std::uint64_t>(id), spare_slots_.back());
    spare_slots_.pop_back();
  }

  void remove(std::int64_t id) {
    require(id > 0, proof_, "a deletion names a negative clause");
    const std::uint32_t slot = slot_of_.get(static_cast<std::uint64_t>(id));
    if (slot == 0) return;
    slots_[slot].clear();
    slot_of_.erase(static_cast<std::uint64_t>(id));
    spare_slots_.push_back(slot);
  }

  // Reads the hints of a lemma, and checks it.
  void check(const Clause& lemma, std::size_t literals) {
    truth_.resize(literals);
    read_hints();
    std::size_t next = 0;
    const bool implied = follow_hints(falsify(lemma, no_literal), next);
    require(implied || !lemma.empty(), proof_, "the hints of the empty clause lead to no conflict");
    if (!implied) check_resolvents(negated(lemma.at(0)), next);
    backtrack(0);
  }

 private:
  static constexpr Literal no_literal = 0;
  enum class Truth : std::uint8_t { not_true, is_true };
  struct Hint {
    std::int64_t id;  // negative for a candidate of a RAT step
    std::span<const Literal> clause;
  };

  [[nodiscard]] bool is_true(Literal literal) const { return truth_[literal] == Truth::is_true; }

  void assign(Literal literal) {
    if (!is_true(literal)) trail_.push_back(literal);
    truth_[literal] = Truth::is_true;
  }

  void backtrack(std::size_t size) {
    for (; trail_.size() > size; trail_.pop_back()) truth_[trail_.back()] = Truth::not_true;
  }

  // Looking them all up before following any lets the processor fetch many clauses at once.
  void read_hints() {
    hints_.clear();
    for (std::int64_t id = proof_.number(max_id); id != 0; id = proof_.number(max_id)) {
      const std::uint32_t slot = slot_of_.get(static_cast<std::uint64_t>(std::abs(id)));
      require(slot != 0, proof_, "a hint names clause ", std::abs(id), ", which is not there");
      hints_.emplace_back() = {id, slots_[slot]};
    }
  }

  // Makes the literals false. Returns whether that is a conflict.
  bool falsify(std::span<const Literal> clause, Literal except) {
    for (const Literal literal : clause) {
      if (literal == except) continue;
      if (is_true(literal)) return true;
      assign(negated(literal));
    }
    return false;
  }

  // Follows the positive hints from `next` on. Returns whether there is a conflict.
  bool follow_hints(bool conflict, std::size_t& next) {
    for (; next < hints_.size() && hints_[next].id > 0; ++next) {
      if (conflict) continue;
      Literal open = 0;
      Literal unit = no_literal;
      for (const Literal literal : hints_[next].clause) {
        const auto is_open = static_cast<Literal>(truth_[negated(literal)]) ^ 1U;  // a branch here is slow
        open += is_open;
        unit += is_open * literal;
      }
      require(open <= 1, proof_, "hint ", hints_[next].id, " is not a unit clause at that point");
      conflict = open == 0;
      if (!conflict) assign(unit);
    }
    return conflict;
  }

  // Every clause with `opposite` needs hints that lead to a conflict, unless its negation is one already.
  void check_resolvents(Literal opposite, std::size_t next) {
    const std::size_t assumed = trail_.size();
    std::set<const Literal*> settled;
    while (next < hints_.size()) {
      const std::span<const Literal> candidate = hints_[next++].clause;
      if (follow_hints(falsify(candidate, opposite), next)) settled.insert(candidate.data());
      backtrack(assumed);
    }
    for (const Clause& clause : slots_) {
      if (std::ranges::find(clause, opposite) == clause.end() || settled.contains(clause.data())) continue;
      require(falsify(clause, opposite), proof_, "the hints do not show that the lemma follows");
      backtrack(assumed);
    }
  }

  ProofScanner& proof_;
  std::vector<Clause> slots_ = {{}};  // slot 0 stands for no clause, and a spare slot is empty
  std::vector<std::uint32_t> spare_slots_;
  NumberMap slot_of_;
  std::int64_t last_id_ = 0;
  std::vector<Hint> hints_;
  std::vector<Truth> truth_;
  std::vector<Literal> trail_;
};

}  // namespace

std::int64_t check_lrat(FormulaScanner& formula, const ClauseTest& admits, ProofScanner& proof) {
  ClauseReader reader;
  HintChecker clauses(proof);
  bool refuted = false;
  std::int64_t id = 0;
  read_formula(formula, admits, reader, [&](const Clause& clause) {
    clauses.add(++id, clause);
    refuted = refuted || clause.empty();
  });

  std::int64_t lemmas = 0;
  while (proof.peek_word() != ProofScanner::end) {
    // As text a step is "ID d ..." or "ID ...". In binary it is "d ..." or "a ID ...".
    if (!proof.binary()) id = proof.number(max_id);
    if (proof.take_deletion()) {
      while ((id = proof.number(max_id)) != 0) clauses.remove(id);
      continue;
    }
    if (proof.binary()) id = proof.number(max_id);
    const Clause& lemma = reader.read(proof, max_variable);
    clauses.check(lemma, reader.literals());
    clauses.add(id, lemma);
    refuted = refuted || lemma.empty();
    ++lemmas;
  }
  require(refuted, proof, "the proof ends without the empty clause");
  return lemmas;
}

}  // namespace checker::clausal
