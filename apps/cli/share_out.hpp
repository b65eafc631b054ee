// Runs whole jobs, such as plans or runs, across a pool's threads.
#pragma once

#include <atomic>
#include <cstddef>

#include "covey/hooks.hpp"

namespace covey::cli {

// Calls `job` once for each index below `count`. Each worker takes the next that is free, since jobs differ in length.
template <class Job> void share_out(TaskHook tasks, std::size_t count, const Job& job) {
  std::atomic<std::size_t> next = 0;
  auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) job(index);
  };
  if (tasks.enqueue == nullptr) {
    work();
    return;
  }
  const TaskFunction task = [](std::uint32_t /*begin*/, std::uint32_t /*end*/, std::uint32_t /*worker*/,
                               void* context) { (*static_cast<decltype(work)*>(context))(); };
  tasks.finish(tasks.enqueue(task, tasks.workers, &work, tasks.user), tasks.user);
}

}  // namespace covey::cli
