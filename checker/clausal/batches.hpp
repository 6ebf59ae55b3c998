// A proof is read a batch of steps at a time, so it may be of any length. While one worker reads the next
// batch, the others take a copy of the clauses each through this one. Every copy gets every step, in order, and
// the first to arrive at a lemma checks it.
//
// Why this is sound. A copy has had exactly the steps before the lemma, as if it were alone. It assumes the
// lemmas that others are still checking, but the first faulty lemma of a proof has only valid ones before it,
// and so is refused. When all are done the earliest fault is reported, which is the one that a lone copy finds.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <memory_resource>

#include "checker/clausal/steps.hpp"

namespace checker::clausal {

struct Batch {
  std::vector<Step> steps;
  std::exception_ptr unreadable;  // why the step after these cannot be read
  std::unique_ptr<std::pmr::memory_resource> memory = std::make_unique<std::pmr::monotonic_buffer_resource>();

  // A copy that lasts as long as the batch.
  template <class Number>
  std::span<const Number> keep(std::span<const Number> numbers) {
    Number* const copy = std::pmr::polymorphic_allocator<Number>(memory.get()).allocate(numbers.size());
    return {copy, std::ranges::copy(numbers, copy).out};
  }
};

inline Batch read_batch(StepReader& reader, ProofScanner& in, bool lrat, std::size_t size) {
  constexpr std::size_t numbers_of_a_step = sizeof(Step) / sizeof(std::int64_t);
  Batch batch;
  try {
    for (std::size_t numbers = 0; numbers < size && find_step(in);) {
      Step& step = batch.steps.emplace_back(reader.read_step(in, lrat));
      step.clause = batch.keep(step.clause);
      step.ids = batch.keep(step.ids);
      numbers += numbers_of_a_step + step.clause.size() + step.ids.size();
    }
  } catch (const Failure&) {
    batch.unreadable = std::current_exception();
  }
  return batch;
}

// Checks the lemmas of a batch, and meanwhile does the other `tasks`.
template <class Rules>
void check_batch(const Batch& batch, std::deque<Rules>& copies, Tasks tasks, const Workers& workers) {
  constexpr std::size_t most_runs = 128;  // steps are claimed in runs, so that the copies seldom compete
  const std::size_t run_steps = batch.steps.size() / most_runs + 1;
  std::atomic<std::size_t> next_run = 0;
  std::vector<std::exception_ptr> faults(batch.steps.size());
  for (Rules& rules : copies) {
    tasks.emplace_back([&] {
      std::size_t i = 0;
      try {
        for (std::size_t own_run = next_run++; i < batch.steps.size(); ++i) {
          if (i / run_steps > own_run) own_run = next_run++;
          if (i / run_steps == own_run && !batch.steps[i].deletion) rules.check(batch.steps[i]);
          rules.apply(batch.steps[i]);
        }
      } catch (const Failure&) {
        faults[i] = std::current_exception();
      }
    });
  }
  workers.run(tasks, workers.count);
  faults.push_back(batch.unreadable);
  for (const std::exception_ptr& fault : faults) {
    if (fault) std::rethrow_exception(fault);
  }
  if (next_run * run_steps < batch.steps.size()) throw std::logic_error("a lemma was read but not checked");
}

// Checks each step that `read` gives, starting from the clauses of `formula`, or throws the first fault.
// Returns whether the proof may end without the empty clause.
template <class Rules>
bool check_batches(Rules formula, const std::function<Batch()>& read, const Workers& workers) {
  constexpr std::size_t max_copies = 4;  // each takes memory and repeats every `apply`
  std::size_t wanted = std::min(workers.count, max_copies);
  std::deque<Rules> copies;
  copies.push_back(std::move(formula));
  for (Batch batch = read(); !batch.steps.empty() || batch.unreadable;) {
    Batch next;
    check_batch(batch, copies, {[&] { next = read(); }}, workers);
    batch = std::move(next);
    try {
      if (!batch.steps.empty() && copies.size() < wanted) copies.push_back(copies[0]);  // a short proof has one
    } catch (const std::bad_alloc&) {
      wanted = copies.size();
    }
  }
  return copies[0].conflict();
}

}  // namespace checker::clausal
