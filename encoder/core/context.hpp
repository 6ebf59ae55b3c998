// What an engine may use.
#pragma once

#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"
#include "encoder/support/progress.hpp"

namespace pairproof {

class JournalShelf;

// Some claims have two proofs, each of them whole: a game tree, and a refuted formula.
enum class Engines { tree, sat, both };

inline constexpr std::size_t default_memory = std::size_t{2} << 30;

struct Context {
  fs::path folder;  // where formulas and their proofs go
  Deadline deadline;
  std::size_t threads = 1;
  bool lrat = false;
  Engines engines = Engines::both;
  Progress* progress = nullptr;
  std::optional<std::size_t> memory;  // in bytes, for all searches together, if the user has set it
  std::size_t side_by_side = 1;       // how many engines may be at work, and so share it
  int second_proof_conflicts = -1;    // the solver's limit where a tree has settled the claim, if not negative
  JournalShelf* journals = nullptr;   // for long searches, if the evidence is to be kept
  bool wants_small_proof = false;     // for a person to read, even if it takes much longer to find

  // What one search may take.
  [[nodiscard]] std::size_t memory_share() const { return memory.value_or(default_memory) / side_by_side; }
  void report(const std::string& status) const {
    if (progress != nullptr) progress->update(status);
  }
};

}  // namespace pairproof
