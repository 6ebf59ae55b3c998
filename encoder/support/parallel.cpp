#include "encoder/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace pairproof {

void run_in_parallel(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  // With both policies, a thread that cannot be started leaves its share to the others.
  while (helpers.size() + 1 < std::min(jobs, count)) {
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

std::size_t share_of(std::size_t jobs, std::size_t tasks) {
  return jobs / std::clamp<std::size_t>(tasks, 1, jobs);
}

}  // namespace pairproof
