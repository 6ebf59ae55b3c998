// Clauses end to end in one array, each after its size, so that few of them miss the processor's cache.
#pragma once

#include <limits>
#include <span>

#include "checker/clausal/clauses.hpp"

namespace checker::clausal {

class ClauseStore {
 public:
  using Reference = std::uint32_t;  // where the literals of a clause start, which is never at 0

  Reference add(std::span<const Literal> clause) {
    if (words_.size() + clause.size() >= std::numeric_limits<Reference>::max()) throw std::bad_alloc();
    words_.push_back(static_cast<Literal>(clause.size()));
    const auto reference = static_cast<Reference>(words_.size());
    words_.insert(words_.end(), clause.begin(), clause.end());
    return reference;
  }
  std::span<Literal> operator[](Reference clause) { return {words_.data() + clause, words_[clause - 1]}; }

  // A discarded clause keeps its room, until the owner moves the others to a fresh store.
  void discard(Reference clause) { garbage_ += (*this)[clause].size() + 1; }
  [[nodiscard]] std::size_t garbage() const { return garbage_; }
  [[nodiscard]] std::size_t size() const { return words_.size(); }

 private:
  std::vector<Literal> words_;
  std::size_t garbage_ = 0;
};

}  // namespace checker::clausal
