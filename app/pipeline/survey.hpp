// Runs that start without claims: they find out what is true, state it, and have that checked.
#pragma once

#include "app/pipeline/run.hpp"
#include "encoder/quarto/rules/likeness.hpp"

namespace pairproof {

struct Survey {
  Job job;
  std::string verdict = "unknown";  // drawn from checked results only
  std::string why_unknown;
  std::optional<quarto::Fraction> unchecked_rate;  // of a losing pair whose tree is not worth its time
};

// Each takes a statement with a game, and with the strategy that it needs.
Survey audit_mirror(Run& run, Statement statement);
Survey audit_diagrams(Run& run, Statement statement);
Survey take_census(Run& run, Statement statement);
Survey find_winner(Run& run, Statement statement);

// The statement files that come with the program.
std::vector<fs::path> bundled_papers();

struct Likeness {
  std::string paper;
  quarto::Disguise disguise;
};
// The bundled strategy that this one is, up to a symmetry of its game.
std::optional<Likeness> find_likeness(const Statement& statement);

}  // namespace pairproof
