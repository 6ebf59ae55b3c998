#include "encoder/core/claim.hpp"

namespace pairproof {

std::string Claim::value() const { return number().value_or(expected_ ? "true" : "false"); }

std::string Claim::label() const { return value() == "true" ? name_ : name_ + " = " + value(); }

std::string Claim::statement_lines() const { return plain_line("claim", name_ + " " + value()); }

Finding Claim::recall(Verdict verdict, PlainReader& /*body*/) const { return {verdict}; }

Finding decide(const Claim& claim, const Context& context) {
  return attempt(claim.name(), context, [&] { return claim.run_engine(context); });
}

}  // namespace pairproof
