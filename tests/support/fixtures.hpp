// Statements, evidence and edits of them, for tests that run in this process.
#pragma once

#include <random>

#include "app/pipeline/finding.hpp"
#include "encoder/support/text.hpp"

namespace testing {

using namespace pairproof;
using Random = std::mt19937;

inline std::size_t below(Random& random, std::size_t bound) { return random() % bound; }

fs::path source_path(const std::string& relative);
std::string contents(const fs::path& path);

Statement load(const std::string& relative);  // a statement file of the repository
Statement parse(const std::string& toml);
Statement game(const std::string& name);  // a path is relative to the repository
const Claim& claim_of(const Statement& statement, const std::string& name);

std::string certificate(const Statement& statement, const Claim& claim, const Finding& finding);
std::string certificate(const Statement& statement, const std::string& name);

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};

// The checker, in this process.
Outcome check(const std::vector<std::string>& arguments);
Outcome check_text(const std::string& certificate);
Outcome check_proof(const std::string& formula, const std::string& proof, bool lrat = false);

// Each throws if there is nothing to edit, so that no test passes on an edit that was not made.
std::string edit(const std::string& text, const std::string& from, const std::string& to);
std::string line_with(const std::string& text, const std::string& start);  // the first one, with its line break
std::string edit_line(const std::string& text, const std::string& start, const std::string& to);

Permutation random_involution(Random& random, std::size_t size);
// Strategies of which some win, some draw and some lose: the paper's with a change or two, and random ones.
quarto::Strategy random_strategy(Random& random, const quarto::Game& game);

}  // namespace testing
