// What is claimed. Each family of games reads its own statements, and says for each claim what it
// means and how its certificate is checked. The rest of the checker knows no game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "checker/text.hpp"

namespace checker {

// A claim or a step.
struct Claim {
  std::string name;
  bool expected = true;
  std::string if_holds, if_fails;  // the two outcomes, in words
  std::vector<std::string> text;   // the lines of the statement that it depends on

  // Checks the body of a certificate, and says what it was.
  std::function<std::string(bool holds, Reader& body)> check;
  // The outcome that a refuted formula stands for, if there is one. Unless the formula may stand
  // alone, that outcome needs a certificate as well.
  std::optional<bool> formula_shows;
  bool formula_alone = false;
};

struct Statement {
  std::string words;
  std::vector<Claim> claims;
  std::size_t steps = 0;  // the last so many claims are the steps of a case analysis
};

inline constexpr std::size_t max_claims = 10'000;

Statement read_statement(Reader& in);

// Reads `claim NAME true|false`, for the families.
Claim read_claim(const Line& line, std::vector<std::string> preamble, bool is_boolean);

}  // namespace checker
