// The rules start no threads. They hand tasks to whatever their caller supplies, and no outcome depends on it.
#pragma once

#include <functional>
#include <vector>

namespace checker {

using Tasks = std::vector<std::function<void()>>;

struct Workers {
  std::size_t count = 1;
  // Runs every task, up to `count` of them at a time, and then returns. If a task throws, so does this.
  std::function<void(const Tasks&, std::size_t count)> run = [](const Tasks& tasks, std::size_t) {
    for (const auto& task : tasks) task();
  };
};

}  // namespace checker
