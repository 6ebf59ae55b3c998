// Learns the value network of one game from rollouts. The larger the proof that it predicts, the longer it
// learns.
#pragma once

#include <deque>

#include "encoder/positional/learning/rollouts.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof::positional {

class Trainer {
 public:
  // The game must suit a value network, and not be over. With the plan's journals it goes on from an earlier
  // run.
  Trainer(const Game& game, const Deadline& deadline, const SearchPlan& plan);

  // Until it has had so many samples in all, or is ready.
  void train(std::size_t samples);

  [[nodiscard]] bool is_ready() const { return progress() >= 1; }
  // Whether O seems to have a proof that is within reach.
  [[nodiscard]] bool is_hopeful() const;
  [[nodiscard]] const ValueNetwork& network() const { return network_; }

 private:
  // The samples of one network.
  struct ReplayBuffer {
    std::vector<Sample> recent;
    std::size_t count = 0;   // that have come
    std::size_t owed = 0;    // how many are to be drawn from the recent ones
    std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat
  };
  struct TrainingState {
    std::uint64_t samples = 0;
    double size = 0;  // of the start, over the last rounds
  };

  [[nodiscard]] double progress() const;
  void take_round();
  void fit(Player mover);
  void save();
  void restore(std::string_view record);

  SearchContext shared_;
  NetworkState start_;
  ValueNetwork network_;
  std::vector<Permutation> line_maps_;  // of the symmetries that keep the start
  std::deque<Rollouts> rollouts_;       // one for each thread
  ByPlayer<ReplayBuffer> buffers_;
  TrainingState state_;
  std::optional<Journal> journal_;
  std::uint64_t saved_samples_ = 0;
};

}  // namespace pairproof::positional
