// What the solver knows: for a key, whether its question holds there, and about how much work that took.
// Threads share it without locks. It starts small and grows up to its limit; after that the cheapest results
// give way. Those that took long are also kept in a journal.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "encoder/support/journal.hpp"
#include "encoder/support/large_pages.hpp"

namespace pairproof {

class ResultTable {
 public:
  struct Entry {
    bool holds;
    unsigned work;  // the number of bits in the count of the positions that it took
  };

  // `problem` names the game and the question for the journal, if there is a shelf.
  ResultTable(std::size_t max_bytes, JournalShelf* shelf, const std::string& problem);

  [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const;
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[first_slot(key)]); }
  void store(std::uint64_t key, bool holds, std::uint64_t positions);

  [[nodiscard]] bool wants_to_grow() const {
    return 2 * used_ > slots_.size() && 2 * slots_.size() <= max_slots_;
  }
  void grow();  // while no other thread uses the table

 private:
  // A slot has the key but for its lowest six bits, which its bucket tells. In their place stand `holds` and
  // `work`.
  using Slots = std::vector<std::atomic<std::uint64_t>, LargePages<std::atomic<std::uint64_t>>>;
  static constexpr std::size_t bucket_slots = 4;
  struct Saved {
    std::uint64_t key, slot;
  };

  [[nodiscard]] std::size_t first_slot(std::uint64_t key) const {
    return key * bucket_slots & (slots_.size() - 1);
  }
  void put(std::uint64_t key, std::uint64_t slot);
  void save();

  std::size_t max_slots_;
  Slots slots_;
  std::atomic<std::size_t> used_ = 0;
  std::optional<Journal> journal_;
  std::mutex mutex_;
  std::vector<Saved> unsaved_;
  std::optional<Autosave> autosave_;  // last, since its end uses the others
};

}  // namespace pairproof
