// The command line of pairproof-check. This is the only place that says "s VERIFIED".
#pragma once

#include <iostream>
#include <string>
#include <vector>

namespace checker {

// Returns the exit code. `input` is the file called "-".
int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
        std::istream& input = std::cin);

}  // namespace checker
