// The question behind every search for a tiling: which of some candidate sets, repeated by given periods, put a
// set in every line?
#pragma once

#include "encoder/positional/rules/plane.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::positional {

struct CandidateSet {
  CandidateSet(const Plane& plane, Shape cells);

  Shape set;
  std::vector<std::pair<std::size_t, Point>> lines;  // that contain it: the number of a shape, and its place
};

// Candidates are numbered as they are added, and candidate i is variable i + 1.
class Covering {
 public:
  Covering(const Plane& plane, const Lattice& periods);

  void add(const CandidateSet& candidate, Point shift);
  [[nodiscard]] std::size_t size() const { return served_.size(); }
  static sat::Literal chosen(std::size_t candidate) { return sat::Literal(static_cast<int>(candidate) + 1); }

  // No choice has fewer sets. Nothing if some line contains no candidate.
  [[nodiscard]] std::optional<std::size_t> least_sets() const;
  [[nodiscard]] sat::Formula formula() const;  // each class of lines has a chosen set
  // The chosen candidates, without those that the others make needless. Earlier ones are dropped first.
  [[nodiscard]] std::vector<std::size_t> needed(const sat::Model& model) const;

 private:
  Lattice periods_;
  std::vector<std::vector<std::size_t>> served_;   // by candidate, the classes of lines
  std::vector<std::vector<std::size_t>> servers_;  // by class of lines, the candidates
};

// A model, if CaDiCaL finds one within so many conflicts.
std::optional<sat::Model> try_to_satisfy(const sat::Formula& formula, int conflicts, const Deadline& deadline);

}  // namespace pairproof::positional
