// The clauses that are live at some point of a proof, under the rules of DRAT or of LRAT.
#pragma once

#include <memory>

#include "checker/clausal/steps.hpp"

namespace checker::clausal {

class Database {
 public:
  virtual ~Database() = default;
  [[nodiscard]] virtual std::unique_ptr<Database> copy() const = 0;

  // Throws unless adding the lemma would keep satisfiable clauses satisfiable. Changes no later verdict.
  virtual void check(const Step& lemma) = 0;
  // Adds or deletes, and is safe to call whether or not the step is valid.
  virtual void apply(const Step& step) = 0;
  // Whether a proof may end here without its last step, since the empty clause follows with no hints.
  [[nodiscard]] virtual bool implies_empty_clause() { return false; }
};

std::unique_ptr<Database> drat_database();
std::unique_ptr<Database> lrat_database();

}  // namespace checker::clausal
