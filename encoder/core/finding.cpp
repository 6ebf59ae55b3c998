#include "encoder/core/finding.hpp"

#include <memory>

#include "encoder/support/errors.hpp"

namespace pairproof {

Json verdict_json(Verdict verdict) {
  return verdict == Verdict::unknown ? Json() : Json(verdict == Verdict::holds);
}

CertificateBody short_body(std::string text) {
  return [shared = std::make_shared<const std::string>(std::move(text))](const Sink& write) { write(*shared); };
}

void remove_formula(const std::string& name, const Context& context) {
  for (const char* extension : formula_extensions) fs::remove(context.folder / (name + extension));
}

Finding attempt(const std::string& name, const Context& context, const std::function<Finding()>& engine) {
  const Stopwatch watch;
  Finding finding;
  try {
    context.deadline.check();
    finding = engine();
  } catch (const OutOfBudget& error) {
    finding.remark = error.what();
  } catch (const std::bad_alloc&) {
    finding.remark = "the limit of memory was reached";
  }
  if (finding.verdict == Verdict::unknown) remove_formula(name, context);
  finding.effort.seconds = watch.seconds();
  return finding;
}

}  // namespace pairproof
