// A hash table from position keys to values, with open addressing. A strategy without symmetry has millions
// of positions, and std::unordered_map spends most of the search on cache misses.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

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
    if (2 * size_ >= entries_.size()) {
      for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
        if (entry.key != vacant) entries_[slot(entry.key)] = entry;
      }
    }
    Entry& entry = entries_[slot(key)];
    size_ += entry.key == vacant ? 1 : 0;
    entry.key = key;
    return entry.value;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Entry& entry : entries_) {
      if (entry.key != vacant) visit(entry.key, entry.value);
    }
  }

 private:
  static constexpr std::uint64_t vacant = ~std::uint64_t{0};
  struct Entry {
    std::uint64_t key = vacant;
    T value{};
  };

  [[nodiscard]] std::size_t slot(std::uint64_t key) const {
    const std::size_t mask = entries_.size() - 1;
    const std::uint64_t mixed = key * 0x9e3779b97f4a7c15U;
    std::size_t at = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U >> 36 & mask;
    while (entries_[at].key != key && entries_[at].key != vacant) at = (at + 1) & mask;
    return at;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(1024);
  std::size_t size_ = 0;
};

}  // namespace pairproof
