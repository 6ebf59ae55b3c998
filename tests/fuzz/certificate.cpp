// The checker's statements and certificates, and the reader that reports use on statements that it accepts.
#include "checker/certificate.hpp"

#include "encoder/core/evidence_format.hpp"
#include "encoder/families.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  checker::Report report(out);
  try {
    checker::check_certificate(in, "fuzz.cert", {}, report);
    pairproof::read_statement_text({input, {"fuzz.cert", 1}}, pairproof::all_families());
  } catch (const checker::Failure&) {
    return;
  } catch (const pairproof::InputError&) {
    return;
  }
}
