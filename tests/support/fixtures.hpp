// Statements, evidence and edits of them, for tests that run in this process.
#pragma once

#include <random>

#include "encoder/core/evidence_format.hpp"
#include "encoder/positional/claims/claims.hpp"
#include "encoder/positional/claims/ordinary_claims.hpp"
#include "encoder/quarto/claims/claims.hpp"

namespace testing {

using namespace pairproof;
using Random = std::mt19937;

inline std::size_t below(Random& random, std::size_t bound) { return random() % bound; }

fs::path source_path(const std::string& relative);
std::string contents(const fs::path& path);
// A file or folder of tests/formats, such as "2/sets", in a copy whose certificates are upgraded.
fs::path upgraded_sample(const std::string& relative);

Statement load(const std::string& relative);  // a statement file of the repository
Statement parse(const std::string& toml);
Statement read_back(const std::string& text);  // a statement in the checker's format

std::string in_newest_format(const std::string& statement);  // only its header changes

// Copies, to read or to change. In a game's name, a path is relative to the repository.
quarto::Subject quarto_of(const Statement& statement);
quarto::Subject quarto_game(const std::string& name);
positional::Subject positional_of(const Statement& statement);
positional::Subject positional_game(const std::string& name);

template <class AnySubject>
std::shared_ptr<const AnySubject> shared(const AnySubject& subject) {
  return std::make_shared<AnySubject>(subject);
}

// By both engines, where there are two. The formula and its proof are thrown away.
Finding finding_of(const SharedClaim& claim);
std::string certificate(const Subject& subject, const SharedClaim& claim, const Finding& finding);
std::string certificate(const Statement& statement, const std::string& name);
quarto::Play play_of(const quarto::Game& game, const Json& moves);

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};

// The checker, in this process. The first asks only whether the evidence is sound, unless the arguments say
// more.
Outcome check(std::vector<std::string> arguments);
Outcome check_text(const std::string& certificate);
Outcome check_proof(const std::string& formula, const std::string& proof, bool lrat = false);

// Each throws if there is nothing to edit, so that no test passes on an edit that was not made.
std::string edit(const std::string& text, const std::string& from, const std::string& to);
std::string line_with(const std::string& text, const std::string& start);  // the first one, with its line break
std::string edit_line(const std::string& text, const std::string& start, const std::string& to);

Permutation random_order(Random& random, std::size_t size);
Permutation random_involution(Random& random, std::size_t size);
// Strategies of which some win, some draw and some lose: the paper's with a change or two, and random ones.
quarto::Strategy random_strategy(Random& random, const quarto::Game& game);

}  // namespace testing
