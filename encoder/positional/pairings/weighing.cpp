// Multiplicative weights, after Young's algorithm for mixed packing and covering. It tries to build a
// fractional pairing in small steps. Cells grow dearer as they are used and lines cheaper as they are served.
// When no pair is worth its price, the prices are a count.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "encoder/positional/pairings/counting.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t max_weighed_pairs = 2'000'000;
constexpr std::size_t work_budget = 150'000'000;
constexpr std::array price_steps{0.1, 0.01, 0.001};  // a smaller one finds a narrower margin, and takes longer
constexpr double sweeps_times_step = 40;
constexpr double steps_for_a_margin = 8;  // a pair is bought though it lacks a step divided by this
constexpr double least_price = 1e-30, room_for_rounding = 1.001;

struct Candidate {
  Cell a, b;
  std::vector<std::size_t> lines;
};

std::vector<Candidate> candidates_of(const std::vector<Cells>& lines) {
  std::map<std::pair<Cell, Cell>, std::vector<std::size_t>> served;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (const Cell a : lines[line]) {
      for (const Cell b : lines[line]) {
        if (a < b) served[{a, b}].push_back(line);
      }
    }
  }
  std::vector<Candidate> candidates;
  candidates.reserve(served.size());
  for (auto& [pair, some] : served) candidates.push_back({pair.first, pair.second, std::move(some)});
  return candidates;
}

template <class Number>
Number sum(const std::vector<Number>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), Number{});
}

template <class Number>
Number worth(const Candidate& pair, const std::vector<Number>& demand) {
  Number total{};
  for (const std::size_t line : pair.lines) total += demand[line];
  return total;
}

// Whole numbers, as small as will do, in the proportions of the prices.
std::optional<Count> round_prices(const std::vector<Candidate>& pairs, const std::vector<double>& supply,
                                  const std::vector<double>& demand) {
  double excess = 0;
  for (const Candidate& pair : pairs)
    excess = std::max(excess, worth(pair, demand) / (supply[pair.a] + supply[pair.b]));
  for (std::uint64_t scale = 10; scale <= 1'000'000'000; scale *= 10) {
    const double unit = static_cast<double>(scale) /
                        std::max(std::ranges::max(demand), excess * std::ranges::max(supply)) /
                        room_for_rounding;
    Count result;
    for (const double price : supply)
      result.supply.push_back(static_cast<std::uint64_t>(std::ceil(price * excess * unit)));
    for (const double price : demand) result.demand.push_back(static_cast<std::uint64_t>(price * unit));
    const auto is_fair = [&](const Candidate& pair) {
      return worth(pair, result.demand) <= result.supply[pair.a] + result.supply[pair.b];
    };
    if (sum(result.demand) > sum(result.supply) && std::ranges::all_of(pairs, is_fair)) return result;
  }
  return std::nullopt;
}

std::optional<Count> try_step(const std::vector<Candidate>& pairs, std::size_t lines, std::size_t cells,
                              double step, std::size_t sweeps, const Deadline& deadline) {
  std::vector<double> supply(cells, 0);
  std::vector<double> demand(lines, 1);
  for (const Candidate& pair : pairs) supply[pair.a] = supply[pair.b] = 1;
  for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
    deadline.check();
    for (std::vector<double>* prices : {&supply, &demand}) {
      const double total = sum(*prices);
      for (double& price : *prices) price = std::max(price / total, least_price);
    }
    bool bought = false;
    for (const Candidate& pair : pairs) {
      if (worth(pair, demand) * (1 + step / steps_for_a_margin) < supply[pair.a] + supply[pair.b]) continue;
      bought = true;
      for (const Cell cell : {pair.a, pair.b}) supply[cell] *= 1 + step;
      for (const std::size_t line : pair.lines) demand[line] /= 1 + step;
    }
    if (!bought) return round_prices(pairs, supply, demand);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Count> weigh_lines(const std::vector<Cells>& lines, std::size_t cells, const Deadline& deadline) {
  std::size_t incidences = cells;
  for (const Cells& line : lines) incidences += line.size() * line.size() / 2;
  if (incidences > max_weighed_pairs) return std::nullopt;
  const std::vector<Candidate> pairs = candidates_of(lines);
  for (const double step : price_steps) {
    const std::size_t sweeps =
        std::min(work_budget / incidences, static_cast<std::size_t>(sweeps_times_step / step));
    if (std::optional<Count> found = try_step(pairs, lines.size(), cells, step, sweeps, deadline)) return found;
  }
  return std::nullopt;
}

}  // namespace pairproof::positional
