// Learns the forecast of one game from rehearsals. The larger the proof that it foretells, the longer it
// learns.
#pragma once

#include <deque>

#include "encoder/positional/learning/rehearsal.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::positional {

class Trainer {
 public:
  // The game must suit a forecast, and not be over. With the plan's journals it goes on from an earlier run.
  Trainer(const Game& game, const Deadline& deadline, const SearchPlan& plan);

  // Until it has had so many lessons in all, or is ready.
  void train(std::size_t lessons);

  [[nodiscard]] bool is_ready() const { return progress() >= 1; }
  // Whether O seems to have a proof that is within reach.
  [[nodiscard]] bool is_hopeful() const;
  [[nodiscard]] const Forecast& forecast() const { return forecast_; }

 private:
  // The lessons of one network.
  struct Course {
    std::vector<Lesson> recent;
    std::size_t count = 0;   // that have come
    std::size_t owed = 0;    // how many are to be drawn from the recent ones
    std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat
  };
  struct Standing {
    std::uint64_t lessons = 0;
    double size = 0;  // of the start, over the last rounds
  };

  [[nodiscard]] double progress() const;
  void take_round();
  void study(Player mover);
  void save();
  void restore(std::string_view record);

  Arena arena_;
  ForecastState start_;
  Forecast forecast_;
  std::vector<Permutation> line_maps_;  // of the symmetries that keep the start
  std::deque<Rehearsal> rehearsals_;    // one for each thread
  ByPlayer<Course> courses_;
  Standing standing_;
  std::optional<Journal> journal_;
  std::uint64_t saved_lessons_ = 0;
};

}  // namespace pairproof::positional
