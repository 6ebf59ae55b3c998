// Workers that share a proof: no lemma goes unchecked, the first fault is reported, and no failure hangs.
#include <atomic>
#include <mutex>
#include <numeric>
#include <set>
#include <thread>

#include "checker/clausal/batches.hpp"
#include "tests/checker/clausal_support.hpp"

using namespace testing;
using namespace std::chrono_literals;
namespace clausal = checker::clausal;

namespace {

// Variable 1 is false, so 3 is true, so 4 is, and so on to the last, which is false. Lemma i follows link i of
// this chain, on line 2i - 1. Without that link the formula is satisfiable, and lemma i alone is faulty.
constexpr int links = 150;

std::string chain(const std::set<int>& missing_links = {}) {
  std::vector<naive::Clause> clauses;
  for (int link = 1; link <= links; ++link) {
    clauses.push_back({-(link + 2), missing_links.contains(link) ? link + 2 : link + 3});
  }
  clauses.insert(clauses.end(), {{-1, 2}, {-1, -2}, {1, -(links + 3)}, {1, 3}});
  return dimacs(clauses, links + 3);
}

std::string chain_proof(bool lrat) {
  std::string proof;
  int id = links + 4;
  for (int link = 1; link <= links; ++link, ++id) {
    proof += lrat ? fmt::format("{} 1 {} 0 {} {} 0\n{} d {} 0\n", id + 1, link + 3, id, link, id + 1, id)
                  : fmt::format("1 {} 0\nd 1 {} 0\n", link + 3, link + 2);
  }
  if (!lrat) return proof + "1 0\n0\n";
  return proof + text({id + 1, 1, 0, id, links + 3}) + text({id + 2, 0, id + 1, links + 1, links + 2});
}

std::string line_of_lemma(int lemma) { return fmt::format("test.proof:{}: ", 2 * lemma - 1); }

// Workers check a proof in batches, with the rules replaced by the hooks.
struct Hooks {
  int batch_steps = 10;
  std::function<void()> on_copy = [] {};
  std::function<void(std::int64_t lemma)> on_check = [](std::int64_t) {};
  std::function<void(std::int64_t lemma)> on_apply = [](std::int64_t) {};

  std::atomic<int> copies = 0;
  std::atomic<std::int64_t> latest_begun = 0;
  std::atomic<bool> in_order = true;  // each step met a database with exactly the steps before it
  std::mutex mutex;
  std::vector<std::int64_t> checked;

  void run(int lemmas, const checker::Workers& workers);

  void expect_each_checked_once(int lemmas) {
    std::vector<std::int64_t> all(static_cast<std::size_t>(lemmas));
    std::iota(all.begin(), all.end(), 1);
    std::ranges::sort(checked);
    CHECK(checked == all);
    CHECK(in_order);
  }

  // Gives up in the end, so that a test fails and does not hang.
  void await_check_of(std::int64_t lemma) const {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (latest_begun < lemma && std::chrono::steady_clock::now() < deadline)
      std::this_thread::sleep_for(1ms);
  }
};

class StandIn {
 public:
  explicit StandIn(Hooks& hooks) : hooks_(hooks) {}
  StandIn(StandIn&&) = default;
  StandIn(const StandIn& other) : hooks_(other.hooks_), applied_(other.applied_) {
    hooks_.on_copy();
    ++hooks_.copies;
  }

  void check(const clausal::Step& lemma) {
    if (lemma.id != applied_ + 1) hooks_.in_order = false;
    {
      const std::lock_guard lock(hooks_.mutex);
      hooks_.checked.push_back(lemma.id);
      hooks_.latest_begun = std::max(hooks_.latest_begun.load(), lemma.id);
    }
    hooks_.on_check(lemma.id);
  }
  void apply(const clausal::Step& step) {
    ++applied_;
    if (step.id != applied_) hooks_.in_order = false;
    hooks_.on_apply(step.id);
  }
  static bool conflict() { return false; }

 private:
  Hooks& hooks_;
  std::int64_t applied_ = 0;
};

void Hooks::run(int lemmas, const checker::Workers& workers) {
  int id = 0;
  const auto read = [&] {
    clausal::Batch batch;
    while (id < lemmas && std::ssize(batch.steps) < batch_steps) batch.steps.push_back({.id = ++id});
    return batch;
  };
  clausal::check_batches(StandIn(*this), read, workers);
}

checker::Failure fault(const std::string& message) { return {checker::Exit::rejected, message}; }

}  // namespace

TEST_CASE("A faulty lemma is found wherever it stands in a long proof", "[property][threads]") {
  const bool lrat = GENERATE(false, true);
  const std::size_t batch_size = GENERATE(100U, 1000U);
  const std::string proof = chain_proof(lrat);
  CHECK_THAT(agreed_outcome(chain(), proof, lrat, batch_size).out, has(fmt::format("of {} lemmas", links + 2)));
  for (int link = 1; link <= links; ++link) {
    expect_refusal(agreed_outcome(chain({link}), proof, lrat, batch_size), 1, line_of_lemma(link));
  }
}

TEST_CASE("Of two faults, the first is reported", "[property][threads]") {
  const bool lrat = GENERATE(false, true);
  const std::size_t batch_size = GENERATE(100U, 1000U);
  const std::string proof = chain_proof(lrat);
  const std::string garbled = edit(proof, "1 103 0", "1 x 0");  // lemma 100
  for (int link = 90; link < 110; ++link) {
    expect_refusal(agreed_outcome(chain({link, link + 1}), proof, lrat, batch_size), 1, line_of_lemma(link));
    expect_refusal(agreed_outcome(chain({link}), garbled, lrat, batch_size), 1,
                   link < 100 ? line_of_lemma(link) : line_of_lemma(100) + "expected a number");
  }
}

TEST_CASE("Each lemma is checked once, after exactly the steps before it", "[threads]") {
  const unsigned threads = GENERATE(1U, 2U, 3U, 64U);
  const int lemmas = GENERATE(0, 1, 10, 11, 2000);
  Hooks hooks;
  hooks.on_check = [](std::int64_t) { std::this_thread::yield(); };
  hooks.run(lemmas, checker::threads(threads));
  hooks.expect_each_checked_once(lemmas);
  // A short proof is not worth a copy of the clauses, and many cores do not get one each.
  CHECK(hooks.copies == std::min({static_cast<int>(threads) - 1, (lemmas - 1) / hooks.batch_steps, 3}));
}

TEST_CASE("Each lemma of a long batch is checked once", "[threads]") {
  Hooks hooks;
  hooks.batch_steps = GENERATE(127, 128, 129, 1000);
  hooks.on_check = [](std::int64_t) { std::this_thread::yield(); };
  hooks.run(4001, checker::threads(3));
  hooks.expect_each_checked_once(4001);
}

TEST_CASE("A copy that cannot be made leaves its share to the others", "[threads]") {
  const int possible = GENERATE(0, 1);
  Hooks hooks;
  hooks.on_copy = [&] {
    if (hooks.copies == possible) throw std::bad_alloc();
  };
  hooks.run(200, checker::threads(4));
  hooks.expect_each_checked_once(200);
}

TEST_CASE("Workers that leave out the checks verify nothing") {
  const checker::Workers only_reading{1, [](const checker::Tasks& tasks, std::size_t) { tasks.front()(); }};
  CHECK_THROWS_WITH(Hooks().run(1, only_reading), "a lemma was read but not checked");
}

TEST_CASE("A slow lemma holds back the next batch, and its failure outranks the end of the proof",
          "[threads]") {
  const int lemmas = GENERATE(30, 1000);
  Hooks hooks;
  hooks.on_check = [&](std::int64_t lemma) {
    if (lemma != 25) return;
    hooks.await_check_of(30);
    std::this_thread::sleep_for(20ms);
    throw fault("slow");
  };
  CHECK_THROWS_WITH(hooks.run(lemmas, checker::threads(3)), "slow");
  CHECK(hooks.latest_begun == 30);
}

TEST_CASE("The earlier failure is reported even if it is found later", "[threads]") {
  Hooks hooks;
  hooks.on_check = [&](std::int64_t lemma) {
    if (lemma == 27) throw fault("later");
    if (lemma != 25) return;
    hooks.await_check_of(27);
    std::this_thread::sleep_for(20ms);
    throw fault("earlier");
  };
  CHECK_THROWS_WITH(hooks.run(100, checker::threads(2)), "earlier");
  CHECK(hooks.latest_begun == 27);
}

TEST_CASE("A thread that runs out of memory stops the others", "[threads]") {
  const bool in_caller = GENERATE(false, true);
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<bool> has_thrown = false;
  Hooks hooks;
  hooks.on_apply = [&](std::int64_t lemma) {
    const bool is_caller = std::this_thread::get_id() == caller;
    if (lemma < 50 || has_thrown) return;
    if (is_caller == in_caller) {
      has_thrown = true;
      throw std::bad_alloc();
    }
    std::this_thread::sleep_for(1ms);  // so that the other thread gets a task
  };
  CHECK_THROWS_AS(hooks.run(10'000, checker::threads(2)), std::bad_alloc);
}
