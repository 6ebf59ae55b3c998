// Threads that share a proof: no lemma goes unchecked, the first fault is reported, and no failure hangs.
#include <atomic>
#include <mutex>
#include <numeric>
#include <set>
#include <thread>

#include "checker/clausal/team.hpp"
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

// A team's work on a proof of one lemma a stretch, with the rules replaced by the hooks.
struct Rehearsal {
  std::function<void()> on_copy = [] {};
  std::function<void(std::int64_t lemma)> on_check = [](std::int64_t) {};
  std::function<void(std::int64_t lemma)> on_apply = [](std::int64_t) {};

  std::atomic<int> copies = 0;
  std::atomic<std::int64_t> latest_begun = 0;
  std::atomic<bool> in_order = true;  // each step met a database with exactly the steps before it
  std::mutex mutex;
  std::vector<std::int64_t> checked;

  void run(int lemmas, unsigned threads);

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

class StandIn : public clausal::Database {
 public:
  explicit StandIn(Rehearsal& rehearsal) : rehearsal_(rehearsal) {}

  [[nodiscard]] std::unique_ptr<Database> copy() const override {
    rehearsal_.on_copy();
    ++rehearsal_.copies;
    return std::make_unique<StandIn>(*this);
  }
  void check(const clausal::Step& lemma) override {
    if (lemma.id != applied_ + 1) rehearsal_.in_order = false;
    {
      const std::lock_guard lock(rehearsal_.mutex);
      rehearsal_.checked.push_back(lemma.id);
      rehearsal_.latest_begun = std::max(rehearsal_.latest_begun.load(), lemma.id);
    }
    rehearsal_.on_check(lemma.id);
  }
  void apply(const clausal::Step& step) override {
    ++applied_;
    if (step.id != applied_) rehearsal_.in_order = false;
    rehearsal_.on_apply(step.id);
  }

 private:
  Rehearsal& rehearsal_;
  std::int64_t applied_ = 0;
};

void Rehearsal::run(int lemmas, unsigned threads) {
  std::istringstream in(repeated(static_cast<std::size_t>(lemmas), "1", " 0\n"));
  clausal::ProofScanner scanner(in, "test.proof");
  clausal::ClauseReader reader;
  const clausal::ProofFormat format{.threads = threads, .stretch_steps = 1, .stretches_alone = 4};
  clausal::StepReader steps(scanner, reader, format, 0);
  StandIn database(*this);
  check_steps(steps, database, format);
}

}  // namespace

TEST_CASE("A faulty lemma is found wherever it stands in a long proof", "[property]") {
  const bool lrat = GENERATE(false, true);
  const std::size_t stretch_steps = GENERATE(1U, 7U);
  const std::string proof = chain_proof(lrat);
  CHECK_THAT(agreed_outcome(chain(), proof, lrat, stretch_steps).out,
             has(fmt::format("of {} lemmas", links + 2)));
  for (int link = 1; link <= links; ++link) {
    expect_refusal(agreed_outcome(chain({link}), proof, lrat, stretch_steps), 1, line_of_lemma(link));
  }
}

TEST_CASE("Of two faults, the first is reported", "[property]") {
  const bool lrat = GENERATE(false, true);
  const std::size_t stretch_steps = GENERATE(1U, 7U);
  const std::string proof = chain_proof(lrat);
  const std::string garbled = edit(proof, "1 103 0", "1 x 0");  // lemma 100
  for (int link = 90; link < 110; ++link) {
    expect_refusal(agreed_outcome(chain({link, link + 1}), proof, lrat, stretch_steps), 1, line_of_lemma(link));
    expect_refusal(agreed_outcome(chain({link}), garbled, lrat, stretch_steps), 1,
                   link < 100 ? line_of_lemma(link) : line_of_lemma(100) + "expected a number");
  }
}

TEST_CASE("Each lemma is checked once, after exactly the steps before it") {
  const unsigned threads = GENERATE(0U, 1U, 2U, 3U, 64U);
  const int lemmas = GENERATE(0, 1, 4, 5, 6, 2000);
  Rehearsal rehearsal;
  rehearsal.on_check = [](std::int64_t) { std::this_thread::yield(); };
  rehearsal.run(lemmas, threads);
  rehearsal.expect_each_checked_once(lemmas);
  // A short proof is not worth a copy of the clauses, and many cores do not get one each.
  CHECK(rehearsal.copies == (lemmas <= 4 ? 0 : std::clamp(static_cast<int>(threads) - 1, 0, 3)));
}

TEST_CASE("A thread that cannot start leaves its share to the others") {
  const int possible = GENERATE(0, 1);
  Rehearsal rehearsal;
  rehearsal.on_copy = [&] {
    if (rehearsal.copies == possible) throw std::bad_alloc();
  };
  rehearsal.run(200, 4);
  rehearsal.expect_each_checked_once(200);
}

TEST_CASE("A slow lemma holds back the reading, and its failure outranks the end of the proof") {
  const int lemmas = GENERATE(25, 1000);
  Rehearsal rehearsal;
  rehearsal.on_check = [&](std::int64_t lemma) {
    if (lemma != 20) return;
    rehearsal.await_check_of(25);
    std::this_thread::sleep_for(20ms);
    throw std::runtime_error("slow");
  };
  CHECK_THROWS_WITH(rehearsal.run(lemmas, 3), "slow");
  CHECK(rehearsal.latest_begun >= 25);
  CHECK(rehearsal.latest_begun < 30);
}

TEST_CASE("The earlier failure is reported even if it is found later") {
  Rehearsal rehearsal;
  rehearsal.on_check = [&](std::int64_t lemma) {
    if (lemma == 22) throw std::runtime_error("later");
    if (lemma != 20) return;
    rehearsal.await_check_of(22);
    std::this_thread::sleep_for(20ms);
    throw std::runtime_error("earlier");
  };
  CHECK_THROWS_WITH(rehearsal.run(100, 2), "earlier");
  CHECK(rehearsal.latest_begun == 22);
}

TEST_CASE("A thread that runs out of memory stops the others") {
  const bool in_caller = GENERATE(false, true);
  const std::thread::id caller = std::this_thread::get_id();
  Rehearsal rehearsal;
  rehearsal.on_apply = [&](std::int64_t lemma) {
    const bool is_caller = std::this_thread::get_id() == caller;
    if (lemma == 50 && is_caller == in_caller) throw std::bad_alloc();
  };
  CHECK_THROWS_AS(rehearsal.run(1000, 3), std::bad_alloc);
}
