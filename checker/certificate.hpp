// A certificate: the statement of one claim, a verdict, the evidence for it, and an end marker.
#pragma once

#include <istream>
#include <string>

#include "checker/report.hpp"
#include "checker/statement.hpp"

namespace checker {

Result make_result(const Claim& claim, bool holds, const std::string& evidence);

// Checks a certificate that stands alone, and reports its statement and its result.
void check_certificate(std::istream& in, const std::string& file, const Workers& workers, Report& report);
// Checks that a certificate is about `claim`, and right.
Result check_certificate_of(const Claim& claim, std::istream& in, const std::string& file,
                            const Workers& workers);

}  // namespace checker
