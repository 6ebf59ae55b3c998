// A short proof that a subject writes for itself: a statement file, which is then proved like any other.
#pragma once

#include "encoder/core/survey.hpp"

namespace pairproof {

struct ExplanationRequest {
  Origin file;                       // that the subject was read from
  std::optional<std::size_t> lines;  // the most that a step may cite
};

struct Explanation {
  std::string statement;  // the text of the file
  // To be shown only once all that the file claims is proved. Its standing is bad if there is nothing to
  // explain, and the file then says why.
  Summary summary;
};

class Explainable {
 public:
  virtual ~Explainable() = default;

  // Throws OutOfBudget if it finds none.
  [[nodiscard]] virtual Explanation explain(const ExplanationRequest& request,
                                            const Context& context) const = 0;
};

inline bool wants_analysis(const Subject& subject) {
  return dynamic_cast<const Explainable*>(&subject) != nullptr && subject.has_strategy();
}

}  // namespace pairproof
