#include "encoder/game_graph/result_table.hpp"

#include <bit>
#include <utility>

#include "encoder/support/bytes.hpp"

namespace pairproof {
namespace {

constexpr std::uint64_t work_bits = 31, holds_bit = 32, low_bits = 63;
constexpr std::size_t least_slots = 1024;
constexpr std::uint64_t least_saved_work = 12;

}  // namespace

// While it grows, the table of half the size is there too.
ResultTable::ResultTable(std::size_t max_bytes, JournalShelf* shelf, const std::string& problem)
    : max_slots_(max_bytes / sizeof(std::uint64_t) / 3 * 2), slots_(least_slots) {
  if (shelf == nullptr) return;
  journal_.emplace(*shelf, problem, "results of a game graph 1");
  journal_->replay([&](std::string_view record) {
    while (!record.empty()) {
      Saved saved{};
      take_bytes(record, &saved, sizeof(saved));
      if (wants_to_grow()) grow();
      put(saved.key, saved.slot);
    }
  });
  autosave_.emplace(*journal_, [this] { save(); });
}

std::optional<ResultTable::Entry> ResultTable::find(std::uint64_t key) const {
  for (std::size_t i = 0; i < bucket_slots; ++i) {
    const std::uint64_t slot = slots_[first_slot(key) + i].load(std::memory_order_relaxed);
    if (slot != 0 && (slot ^ key) <= low_bits)
      return Entry{(slot & holds_bit) != 0, static_cast<unsigned>(slot & work_bits)};
  }
  return std::nullopt;
}

void ResultTable::store(std::uint64_t key, bool holds, std::uint64_t positions) {
  const std::uint64_t work = std::min(static_cast<std::uint64_t>(std::bit_width(positions | 1U)), work_bits);
  const std::uint64_t slot = (key & ~low_bits) | (holds ? holds_bit : 0) | work;
  put(key, slot);
  if (!journal_ || work < least_saved_work) return;
  const std::lock_guard lock(mutex_);
  unsaved_.push_back({key, slot});
}

void ResultTable::put(std::uint64_t key, std::uint64_t slot) {
  std::size_t cheapest = 0;
  std::uint64_t least_work = work_bits + 1;
  for (std::size_t i = first_slot(key); i < first_slot(key) + bucket_slots; ++i) {
    const std::uint64_t other = slots_[i].load(std::memory_order_relaxed);
    if (other != 0 && (other ^ key) <= low_bits) return;
    if ((other & work_bits) >= least_work) continue;
    least_work = other & work_bits;
    cheapest = i;
  }
  if (least_work == 0) used_.fetch_add(1, std::memory_order_relaxed);
  slots_[cheapest].store(slot, std::memory_order_relaxed);
}

void ResultTable::grow() {
  const Slots old = std::exchange(slots_, Slots(2 * slots_.size()));
  used_ = 0;
  for (std::size_t i = 0; i < old.size(); ++i) {
    const std::uint64_t slot = old[i];
    if (slot != 0) put((slot & ~low_bits) | (i / bucket_slots & low_bits), slot);
  }
}

void ResultTable::save() {
  std::vector<Saved> news;
  {
    const std::lock_guard lock(mutex_);
    news.swap(unsaved_);
  }
  if (journal_ && !news.empty()) journal_->append(bytes_of(std::span<const Saved>(news)));
}

}  // namespace pairproof
