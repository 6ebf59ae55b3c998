// A certificate: the statement of one claim, a verdict, the evidence for it, and an end marker.
#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "checker/statement.hpp"

namespace checker {

// What has been shown of one claim.
struct Result {
  std::string name;
  bool proved = false;  // the outcome is the one that the statement expects
  std::string outcome, evidence;
  bool rests_on_encoder = false;
};

Result make_result(const Claim& claim, bool holds, const std::string& evidence);
std::ostream& operator<<(std::ostream& out, const Result& result);

// Checks a certificate that stands alone. Its statement is printed first.
Result check_certificate(std::istream& in, const std::string& file, std::ostream& out);
// Checks that a certificate is about `claim`, and right. Returns the verdict and what the evidence was.
std::pair<bool, std::string> check_certificate_of(const Claim& claim, std::istream& in,
                                                  const std::string& file);

}  // namespace checker
