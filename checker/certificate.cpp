#include "checker/certificate.hpp"

namespace checker {
namespace {

Result check_evidence(const Claim& claim, Evidence& in) {
  const bool holds = in.take("verdict", 1).choice(0, "holds", "fails");
  const std::string evidence = claim.check(holds, in);
  in.take_end();
  return make_result(claim, holds, evidence);
}

}  // namespace

Result make_result(const Claim& claim, bool holds, const std::string& evidence) {
  return {claim.name, claim.label(), holds, holds == claim.expected, holds ? claim.if_holds : claim.if_fails,
          evidence};
}

void check_certificate(std::istream& in, const std::string& file, const Workers& workers, Report& report) {
  Evidence reader{{in, file}, workers};
  reader.take_header("certificate");
  const Statement statement = read_statement(reader);
  const Claim& claim = statement.claims.front();
  const std::uint64_t statement_lines = reader.next().number - 2;
  require(claim.text.size() == statement_lines, reader.next(),
          "a certificate must state one claim and no more");
  report.add_statement(file, statement.words);
  report.add_result(check_evidence(claim, reader));
}

Result check_certificate_of(const Claim& claim, std::istream& in, const std::string& file,
                            const Workers& workers) {
  Evidence reader{{in, file}, workers};
  reader.take_header("certificate");
  for (const std::string& text : claim.text) {
    require(reader.next().text == text, reader.next(), "this certificate is of another statement; expected '",
            text, "'");
    reader.take(text.substr(0, text.find(' ')));
  }
  return check_evidence(claim, reader);
}

}  // namespace checker
