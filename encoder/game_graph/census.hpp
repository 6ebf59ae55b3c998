// A census judges every mirror strategy of a game, a class at a time. A class is safe by a tree from the mirror
// search, or loses by a play. One play beats many classes; how a family keeps track of that follows the form of
// its certificate.
#pragma once

#include <mutex>

#include "encoder/core/survey.hpp"
#include "encoder/support/parallel.hpp"

namespace pairproof {

struct Tally {
  std::uint64_t always_wins = 0;
  std::uint64_t can_be_drawn = 0;
  std::uint64_t loses = 0;
};

struct CensusCounts {
  Tally pairs;  // of f and theta
  Tally classes;
};

// Strategies that never lose, and differ only by a symmetry of the game.
struct SafeCount {
  std::uint64_t members = 0;
  bool always_wins = false;

  [[nodiscard]] const char* verdict() const { return always_wins ? "always-wins" : "can-be-drawn"; }
};

// Keeps the counts and the progress line while the parts of a census are judged side by side.
class CensusTaker {
 public:
  CensusTaker(std::uint64_t pairs, std::uint64_t classes, const Context& context)
      : context_(context), counts_{{.loses = pairs}, {.loses = classes}}, all_classes_(classes) {}

  // The number of parts must not depend on the threads, and so the evidence does not either.
  template <class Judge>
  auto judge_parts(std::size_t count, Judge judge) {
    std::vector<decltype(judge(count))> parts(count);
    run_in_parallel(count, context_.threads, [&](std::size_t part) { parts[part] = judge(part); });
    return parts;
  }

  // Throws OutOfBudget once the trees are too large.
  void add_safe(const SafeCount& safe, std::size_t lines_of_tree);
  void add_judged(std::uint64_t classes);
  [[nodiscard]] const CensusCounts& counts() const { return counts_; }  // a class loses unless it was added

 private:
  const Context& context_;
  std::mutex mutex_;
  CensusCounts counts_;
  std::uint64_t all_classes_, judged_ = 0, lines_ = 0;
};

// Of a checked census. `safe` has a JSON object for each safe class.
Summary census_summary(const Tally& pairs, Json safe, std::string text);
Json tally_json(const Tally& tally);

}  // namespace pairproof
