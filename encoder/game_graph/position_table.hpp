// A hash table from position keys to values, with open addressing. A strategy without symmetry has millions
// of positions, and std::unordered_map spends most of the search on cache misses.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "encoder/support/hashing.hpp"

namespace pairproof {

template <class T>
class PositionTable {
 public:
  [[nodiscard]] const T* find(std::uint64_t key) const {
    const Entry& entry = entries_[slot(key)];
    return entry.key == key ? &entry.value : nullptr;
  }

  // A new key gets the value T{}.
  T& operator[](std::uint64_t key) {
    if (4 * size_ >= 3 * entries_.size()) {
      for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
        if (entry.key != vacant) entries_[slot(entry.key)] = entry;
      }
    }
    Entry& entry = entries_[slot(key)];
    size_ += entry.key == vacant ? 1 : 0;
    entry.key = key;
    return entry.value;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[home(key)]); }

 private:
  static constexpr std::uint64_t vacant = ~std::uint64_t{0};
  struct Entry {
    std::uint64_t key = vacant;
    T value{};
  };

  [[nodiscard]] std::size_t home(std::uint64_t key) const { return scrambled(key) & (entries_.size() - 1); }

  [[nodiscard]] std::size_t slot(std::uint64_t key) const {
    std::size_t at = home(key);
    while (entries_[at].key != key && entries_[at].key != vacant) at = (at + 1) & (entries_.size() - 1);
    return at;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(64);
  std::size_t size_ = 0;
};

}  // namespace pairproof
