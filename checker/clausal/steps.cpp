#include "checker/clausal/steps.hpp"

#include "checker/clausal/recognition.hpp"

namespace checker::clausal {

void StepReader::read(Stretch& stretch) {
  constexpr std::size_t enough_numbers = 1 << 16;  // long steps make a short stretch
  struct Ends {
    std::size_t literals = 0, ids = 0;
  };
  std::vector<Ends> ends = {Ends{}};  // step i lies between ends[i] and ends[i + 1]
  stretch.steps.clear();
  stretch.literals.clear();
  stretch.ids.clear();
  try {
    while (find_step()) {
      const Step step = format_.lrat ? read_lrat_step(stretch) : read_drat_step(stretch);
      ends.push_back({stretch.literals.size(), stretch.ids.size()});
      stretch.steps.push_back(step);
      if (stretch.steps.size() >= format_.stretch_steps) break;
      if (stretch.literals.size() + stretch.ids.size() >= enough_numbers) break;
    }
    stretch.is_last = !find_step();
  } catch (const Failure&) {
    stretch.unreadable = std::current_exception();
    stretch.is_last = true;
  }
  // The arrays have stopped growing, so the steps can point into them.
  for (std::size_t i = 0; i < stretch.steps.size(); ++i) {
    Step& step = stretch.steps[i];
    step.clause = std::span(stretch.literals).first(ends[i + 1].literals).subspan(ends[i].literals);
    step.ids = std::span(stretch.ids).first(ends[i + 1].ids).subspan(ends[i].ids);
    if (step.deletion) continue;
    ++lemmas_;
    if (!format_.lrat) step.id = lemmas_;
    if (step.clause.empty()) has_empty_lemma_ = true;
  }
}

// Moves to the next step, past what a solver prints between them. Returns whether there is one.
bool StepReader::find_step() {
  while (in_.peek_word() != ProofScanner::end) {
    if (!is_remark(in_.ahead())) return true;
    in_.skip_line();
  }
  return false;
}

// "CLAUSE" or "d CLAUSE". In binary the first is "a CLAUSE".
Step StepReader::read_drat_step(Stretch& stretch) {
  const bool deletion = in_.take_deletion();
  read_clause(stretch);
  return {.deletion = deletion, .literal_bound = clauses_.literals(), .place = in_.place()};
}

// "ID CLAUSE HINTS" or "ID d IDS". In binary they are "a ID CLAUSE HINTS" and "d IDS".
Step StepReader::read_lrat_step(Stretch& stretch) {
  std::int64_t id = in_.binary() ? 0 : in_.number(max_id);
  const bool deletion = in_.take_deletion();
  if (!deletion) {
    if (in_.binary()) id = in_.number(max_id);
    require(id > last_id_, in_, "clause ", id, " must have a higher number than clause ", last_id_);
    last_id_ = id;
    read_clause(stretch);
  }
  for (std::int64_t named = in_.number(max_id); named != 0; named = in_.number(max_id)) {
    require(!deletion || named > 0, in_, "a deletion names a negative clause");
    stretch.ids.push_back(named);
  }
  return {.deletion = deletion, .id = id, .literal_bound = clauses_.literals(), .place = in_.place()};
}

void StepReader::read_clause(Stretch& stretch) {
  const Clause& clause = clauses_.read(in_, max_variable);
  stretch.literals.insert(stretch.literals.end(), clause.begin(), clause.end());
}

}  // namespace checker::clausal
