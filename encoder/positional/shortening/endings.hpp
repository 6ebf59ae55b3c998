// Wins that fit into one figure: a run of threats, which ends with a line or, for O, with pairs and rings.
#pragma once

#include <unordered_map>

#include "encoder/positional/rules/sets.hpp"
#include "encoder/positional/shortening/mask_race.hpp"

namespace pairproof::positional {

struct Ending {
  Cells run;  // the loser's forced moves, each with the winner's reply
  Sets sets;  // pairs and rings, unless the winner then owns a line
};

// The loser is to move in each position, unless it is said otherwise.
class Endings {
 public:
  Endings(const MaskRace& race, std::size_t most_rings) : race_(race), most_rings_(most_rings) {}

  // With the shortest run.
  std::optional<Ending> find(MaskPosition stones);
  // The moves of that run, if there is one. It is remembered.
  std::optional<std::size_t> run_length(MaskPosition stones);
  // With the winner to move: the likely replies after which there is an ending.
  Mask replies_in(MaskPosition stones);

  [[nodiscard]] std::size_t work() const { return work_; }  // in lines that were looked at

 private:
  bool search(MaskPosition stones, std::size_t threats_left, Ending& ending);
  std::optional<Sets> blocking_sets(MaskPosition stones);
  // For lines that overlap too much for a matching.
  std::optional<Sets> walked_pairing(const std::vector<Mask>& lines);

  template <class Value>
  using Known = std::unordered_map<MaskPosition, Value, MaskPosition::Hash>;

  const MaskRace& race_;
  std::size_t most_rings_;
  Known<std::optional<std::uint8_t>> run_lengths_;
  Known<Mask> replies_;
  std::size_t work_ = 0;
};

}  // namespace pairproof::positional
