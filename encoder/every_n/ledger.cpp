#include "encoder/every_n/ledger.hpp"

#include <numeric>
#include <set>

#include "encoder/every_n/wording.hpp"

namespace pairproof {

std::string lemma_lines(const std::vector<Lemma>& lemmas, bool has_m) {
  std::string text;
  for (const Lemma& lemma : lemmas)
    text += sizes_line(lemma.holds ? "holds-for" : "fails-for", lemma.sizes, has_m) + lemma.evidence;
  return text;
}

std::vector<Lemma> take_lemmas(PlainReader& in) {
  std::vector<Lemma> lemmas;
  for (; !in.at_end() && !in.at("end"); in.skip()) {
    if (in.at("holds-for") || in.at("fails-for")) {
      lemmas.push_back({sizes_in(in.next()), in.at("holds-for")});
    } else if (!lemmas.empty()) {
      lemmas.back().evidence += in.next().text();
    }
  }
  return lemmas;
}

void Ledger::add(Lemma lemma) {
  ensure(!rules_out(lemma.sizes, lemma.holds), "two lemmas agree");
  if (lemma.sizes.is_endless()) {
    endless_.push_back(std::move(lemma));
  } else {
    const Size size = lemma.sizes.first();
    single_.emplace(size, std::move(lemma));
  }
}

const Lemma* Ledger::lemma_on(Size size) const {
  const auto found = std::ranges::find_if(endless_, [&](const Lemma& lemma) { return lemma.sizes.has(size); });
  if (found != endless_.end()) return &*found;
  return single_.contains(size) ? &single_.at(size) : nullptr;
}

std::optional<bool> Ledger::value(Size size) const {
  const Lemma* lemma = lemma_on(size);
  return lemma == nullptr ? std::nullopt : std::optional(lemma->holds);
}

void Ledger::Horizon::include(const Sizes& sizes) {
  start = {std::max(start.n, sizes.n.first), std::max(start.m, sizes.m.first)};
  period = {std::lcm(period.n, std::max<std::size_t>(sizes.n.step, 1)),
            std::lcm(period.m, std::max<std::size_t>(sizes.m.step, 1))};
  constexpr std::size_t max_boards = 4'000'000;  // as in the checker
  if (std::max(period.n, period.m) > max_endless_start ||
      (start.n + period.n) * (start.m + period.m) > max_boards)
    throw OutOfBudget(fmt::format("the progressions do not repeat within the limit of {} boards", max_boards));
}

Ledger::Horizon Ledger::horizon() const {
  Horizon all;
  for (const Sizes& sizes : scope_.stated) all.include(sizes);
  for (const Sizes& sizes : scope_.excepted) all.include(sizes);
  for (const Lemma& lemma : endless_) all.include(lemma.sizes);
  for (const auto& [size, lemma] : single_) all.include(lemma.sizes);
  return all;
}

std::optional<Size> Ledger::least(const Horizon& horizon, const std::function<bool(Size)>& test) const {
  for (Size size; size.n <= horizon.start.n + horizon.period.n; ++size.n) {
    for (size.m = 1; size.m <= horizon.start.m + horizon.period.m; ++size.m) {
      if (scope_.claimed(size, true) && test(size)) return size;
    }
  }
  return std::nullopt;
}

bool Ledger::is_contrary(Size size) const {
  return expected_ && value(size) && value(size) != scope_.claimed(size, *expected_);
}

std::optional<Size> Ledger::contrary() const {
  return least(horizon(), [&](Size size) { return is_contrary(size); });
}

std::optional<Size> Ledger::least_open() const {
  const std::optional<Size> found =
      least(horizon(), [&](Size size) { return !value(size) || is_contrary(size); });
  return found && !value(*found) ? found : std::nullopt;
}

bool Ledger::wants(const Sizes& sizes) const {
  constexpr std::size_t longest_alone = 64;
  Horizon all = horizon();
  all.include(sizes);
  const auto is_wanted = [&](Size size) {
    const bool is_far =
        size.n > std::min(all.start.n, longest_alone) || size.m > std::min(all.start.m, longest_alone);
    return is_far && sizes.has(size) && !value(size);
  };
  return least(all, is_wanted) && !contrary();
}

bool Ledger::has_endless_gap() const {
  const Horizon all = horizon();
  return least(all,
               [&](Size size) { return (size.n > all.start.n || size.m > all.start.m) && !value(size); }) &&
         !contrary();
}

bool Ledger::rules_out(const Sizes& sizes, bool holds) const {
  if (!sizes.is_endless()) return value(sizes.first()) == !holds;
  Horizon all = horizon();
  all.include(sizes);
  return least(all, [&](Size size) { return sizes.has(size) && value(size) == !holds; }).has_value();
}

std::vector<Sizes> Ledger::lengths(const std::function<bool(Size)>& test) const {
  const Horizon all = horizon();
  return as_progressions([&](std::size_t n) { return scope_.claimed({n}, true) && test({n}); }, all.start.n,
                         all.period.n);
}

std::vector<Lemma> Ledger::needed() const {
  std::set<const Lemma*> seen;
  std::vector<Lemma> lemmas;
  least(horizon(), [&](Size size) {
    const Lemma* lemma = lemma_on(size);
    if (lemma != nullptr && seen.insert(lemma).second) lemmas.push_back(*lemma);
    return is_contrary(size);
  });
  return lemmas;
}

std::vector<Ledger> Ledger::in_stages() const {
  constexpr std::size_t few = 6;
  if (single_.size() <= few || !has_endless_gap()) return {*this};
  Ledger brief = *this;
  brief.single_.erase(std::next(brief.single_.begin(), few), brief.single_.end());
  return {brief, *this};
}

}  // namespace pairproof
