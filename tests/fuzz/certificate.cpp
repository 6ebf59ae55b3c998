// The checker's statements and certificates, and the reader that reports use on statements that it accepts.
#include "checker/certificate.hpp"

#include "encoder/statement/plain_format.hpp"
#include "tests/fuzz/harness.hpp"

void fuzz(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  checker::Report report(out);
  try {
    checker::check_certificate(in, "fuzz.cert", report);
    pairproof::read_statement_text({input.substr(0, input.find("\nverdict ")), {"fuzz.cert", 1}});
  } catch (const checker::Failure&) {
    return;
  } catch (const pairproof::InputError&) {
    return;
  }
}
