#include "checker/certificate.hpp"

namespace checker {
namespace {

std::pair<bool, std::string> check_evidence(const Claim& claim, Reader& in) {
  const bool holds = in.take("verdict", 1).choice(0, "holds", "fails");
  std::string evidence = claim.check(holds, in);
  in.take_end();
  return {holds, evidence};
}

}  // namespace

Result make_result(const Claim& claim, bool holds, const std::string& evidence) {
  return {claim.name, holds == claim.expected, holds ? claim.if_holds : claim.if_fails, evidence};
}

std::ostream& operator<<(std::ostream& out, const Result& result) {
  out << (result.proved ? "proved " : "REFUTED ") << result.name << ": " << result.outcome << ".\n"
      << "  evidence: " << result.evidence << '\n';
  if (result.rests_on_encoder) {
    out << "  This rests on the encoder too: it means something only if `pairproof encode` reproduces the "
           "formula.\n";
  }
  return out;
}

Result check_certificate(std::istream& in, const std::string& file, std::ostream& out) {
  Reader reader(in, file);
  reader.take_header("certificate");
  const Statement statement = read_statement(reader);
  const Claim& claim = statement.claims.front();
  const std::uint64_t statement_lines = reader.next().number - 2;
  require(claim.text.size() == statement_lines, reader.next(), "a certificate states one claim and no more");
  out << statement.words << '\n' << std::flush;
  const auto [holds, evidence] = check_evidence(claim, reader);
  return make_result(claim, holds, evidence);
}

std::pair<bool, std::string> check_certificate_of(const Claim& claim, std::istream& in,
                                                  const std::string& file) {
  Reader reader(in, file);
  reader.take_header("certificate");
  for (const std::string& text : claim.text) {
    require(reader.next().text == text, reader.next(), "this certificate is of another statement; expected '",
            text, "'");
    reader.take(text.substr(0, text.find(' ')));
  }
  return check_evidence(claim, reader);
}

}  // namespace checker
