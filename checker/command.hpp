// The command line of pairproof-check. This is the only place that says "s VERIFIED".
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace checker {

// Returns the exit code.
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors);

}  // namespace checker
