#pragma once

#include <cstddef>
#include <functional>

namespace pairproof {

// Runs task(0) to task(count - 1), `jobs` at a time, starting them in order. After a task throws, no more
// are started, and the exception is thrown again here.
void run_in_parallel(std::size_t count, std::size_t jobs, const std::function<void(std::size_t)>& task);

// How many of `jobs` threads each of so many tasks may use when they run side by side.
std::size_t share_of(std::size_t jobs, std::size_t tasks);

}  // namespace pairproof
